#pragma once

#include <QDialog>

class QMainWindow;

namespace puzzlescope::ui {

/// Every key, taken from the window's own menus so that it can't go stale. It deletes itself on closing.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutSheet(QMainWindow& window);
};

} // namespace puzzlescope::ui
