#pragma once

#include "ui/shell/documents.h"
#include "ui/shell/panel_deck.h"

class QMainWindow;

namespace puzzlescope::ui {

/// Builds the menu bar, and runs the commands that belong to no other part of the window.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Workbench& workbench, Documents& documents, const RunActions& actions,
          PanelDeck& panels, QWidget& setupColumn);

    QAction* exportAction() const { return m_export; }
    QMenu& viewMenu() const { return *m_view; }

signals:
    void remarked(const QString& text);

private:
    void addFileAndEdit(Documents& documents);
    void addView(const RunActions& actions, PanelDeck& panels, QWidget& setupColumn);
    void addTools();
    void addThemes(QMenu& menu);
    void addLanguages(QMenu& menu);

    void showAbout();

    QMainWindow& m_window;
    Workbench& m_workbench;
    QAction* m_export = nullptr;
    QMenu* m_view = nullptr;
};

} // namespace puzzlescope::ui
