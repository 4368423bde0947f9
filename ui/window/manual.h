#pragma once

#include <QDialog>

namespace puzzlescope::ui {

/// The pages under docs/, which are built into the program. It deletes itself once closed.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget& parent);
};

} // namespace puzzlescope::ui
