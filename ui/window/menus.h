#pragma once

#include "ui/controls/run_actions.h"
#include "ui/window/file_menus.h"
#include "ui/window/main_window.h"

namespace puzzlescope::ui {

/// The menus from View to Help.
class Menus : public QObject {
    Q_OBJECT

public:
    /// Adds them to the menu bar, after File and Edit.
    Menus(MainWindow& window, const RunActions& actions, QWidget& setupColumn, FileMenus& files);

    const QList<QAction*>& lastingSwitches() const { return m_lastingSwitches; }

private:
    void disableInHomework(QAction& action) const;
    void addView(const RunActions& actions, PanelDeck& panels, QWidget& setupColumn);
    void addTools();
    void openTool(const Puzzle& puzzle, const std::string& name);
    void addPreferences(QMenu& menu);

    void showAbout();

    MainWindow& m_window;
    Session& m_session;
    QList<QAction*> m_lastingSwitches;
};

} // namespace puzzlescope::ui
