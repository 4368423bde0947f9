#pragma once

#include "ui/shell/workbench.h"

#include <QMainWindow>

class QScrollArea;
class QSplitter;
class QTabBar;
class QVBoxLayout;

namespace puzzlescope::ui {

class Documents;
class NoticeBar;
class PanelDeck;
class Stage;

/// Wires the window's parts to one Workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return m_workbench; }
    Documents& documents() { return *m_documents; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader(QAction* exportAction);
    QWidget* makeStageCard();
    void showPuzzle();
    void shareWidth();

    Workbench m_workbench;
    Documents* m_documents = nullptr;
    QTabBar* m_puzzles = nullptr;
    QScrollArea* m_setup = nullptr;
    QSplitter* m_splitter = nullptr;
    QVBoxLayout* m_stageColumn = nullptr;
    NoticeBar* m_notice = nullptr;
    Stage* m_stage = nullptr;
    PanelDeck* m_panels = nullptr;
    bool m_widthChosen = false;
};

} // namespace puzzlescope::ui
