#pragma once

#include "ui/window/file_menus.h"

#include <QMenu>

namespace puzzlescope::ui {

/// The lessons that come with the program, the user's own, and the making of one.
class LessonMenu : public QMenu {
    Q_OBJECT

public:
    LessonMenu(MainWindow& window, FileMenus& files);

private:
    void fill();
    void addCourse(const LessonPtr& lesson);

    MainWindow& m_window;
    FileMenus& m_files;
};

} // namespace puzzlescope::ui
