#pragma once

#include <QDialog>

class QMainWindow;

namespace puzzlescope::ui {

class Modes;

/// Every key, taken from the window's own menus so that it can't go stale. It deletes itself on closing.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(QMainWindow& window, const Modes& modes);
};

} // namespace puzzlescope::ui
