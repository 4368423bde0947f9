#pragma once

#include "ui/shell/workbench.h"

#include <QMainWindow>

class QScrollArea;
class QSplitter;

namespace puzzlescope::ui {

class Documents;
class Menus;
class ModeCard;
class PanelDeck;
class Presenter;
class StageCard;

/// Wires the window's parts to one Workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return m_workbench; }
    Documents& documents() { return *m_documents; }
    PanelDeck& panels() { return *m_panels; }
    /// The share of the width that the user has given to the panels, if they have.
    std::optional<double> panelShare() const { return m_panelShare; }
    void setPanelShare(double share);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPuzzle();
    void showStage();
    void suitPresenter();
    void shareWidth();

    Workbench m_workbench;
    Documents* m_documents = nullptr;
    Menus* m_menus = nullptr;
    Presenter* m_presenter = nullptr;
    QWidget* m_header = nullptr;
    QScrollArea* m_setup = nullptr;
    QSplitter* m_splitter = nullptr;
    StageCard* m_stageCard = nullptr;
    PanelDeck* m_panels = nullptr;
    ModeCard* m_modeCard = nullptr;
    std::optional<double> m_panelShare;
};

} // namespace puzzlescope::ui
