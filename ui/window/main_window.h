#pragma once

#include "ui/files/documents.h"
#include "ui/files/file_chooser.h"
#include "ui/modes/mode.h"

#include <QMainWindow>
#include <QPointer>

class QScrollArea;
class QSplitter;

namespace puzzlescope::ui {

class HomeworkPanel;
class LessonEditor;
class PanelDeck;
class Presenter;
class ProgramPanel;
class SetupPanel;
class StageCard;
class Transport;

/// Wires the window's parts to one Session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Clock& clock = Clock::real());
    ~MainWindow() override;

    Session& session() { return m_session; }
    const Modes& modes() const { return m_modes; }
    Mode& mode() const { return m_modes.of(m_session); }
    FileSaver& saver() { return m_saver; }
    SceneFiles& scenes() { return m_scenes; }
    Documents& documents() { return m_documents; }
    PanelDeck& panels() { return *m_panels; }
    LessonEditor& editor() { return *m_editor; }
    HomeworkPanel& homework() { return *m_homework; }
    ProgramPanel& program() { return *m_program; }
    Presenter& presenter() { return *m_presenter; }
    /// The check boxes of the View menu that the next window takes over.
    const QList<QAction*>& lastingSwitches() const { return m_lastingSwitches; }
    /// The share of the width that the user has given to the panels, if they have.
    std::optional<double> panelShare(bool whenPresenting) const { return m_panelShares[whenPresenting]; }
    void setPanelShare(bool whenPresenting, double share);

signals:
    /// Whether the window is too narrow for both the set-up column and the lesson that is on the stage.
    void setupCrowdsLessonChanged(bool crowds);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Adds a dock that is hidden until it is needed.
    void addDock(Qt::DockWidgetArea side, QDockWidget* dock);
    void showForms();
    void showStage();
    void applyPresenter();
    void shareWidth();

    Modes m_modes;
    Session m_session;
    FailedSaves m_failedSaves{*this};
    FileSaver m_saver;
    SceneFiles m_scenes{m_session, m_saver, *this};
    Documents m_documents{m_session, m_scenes, m_saver, *this};
    QAction* m_exportAction = nullptr;
    QWidgetList m_docks;
    QList<QAction*> m_lastingSwitches;
    Presenter* m_presenter = nullptr;
    QWidget* m_header = nullptr;
    QScrollArea* m_setupColumn = nullptr;
    QPointer<SetupPanel> m_setupPanel;
    LessonEditor* m_editor = nullptr;
    HomeworkPanel* m_homework = nullptr;
    ProgramPanel* m_program = nullptr;
    Transport* m_transport = nullptr;
    QSplitter* m_splitter = nullptr;
    StageCard* m_stageCard = nullptr;
    PanelDeck* m_panels = nullptr;
    bool m_tabsKeepFocus = false;
    bool m_setupCrowdsLesson = false;
    std::array<std::optional<double>, 2> m_panelShares;
};

} // namespace puzzlescope::ui
