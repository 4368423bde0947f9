#pragma once

#include "ui/window/main_window.h"

namespace puzzlescope::ui {

/// Gives a new window the layout and switches of the last, and keeps its own as it goes.
/// A value that is missing or damaged leaves the default.
class WindowMemory {
public:
    explicit WindowMemory(MainWindow& window);
    ~WindowMemory();
    WindowMemory(const WindowMemory&) = delete;
    WindowMemory& operator=(const WindowMemory&) = delete;

private:
    MainWindow& m_window;
};

} // namespace puzzlescope::ui
