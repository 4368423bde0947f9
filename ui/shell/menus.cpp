#include "ui/shell/menus.h"

#include "core/registry.h"
#include "ui/registry.h"
#include "ui/shell/export_dialog.h"
#include "ui/shell/wording.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace puzzlescope::ui {

Menus::Menus(QMainWindow& window, Workbench& workbench, Documents& documents, const RunActions& actions,
             PanelDeck& panels, QWidget& setupColumn)
    : QObject(&window), m_window(window), m_workbench(workbench)
{
    addFileAndEdit(documents);
    addView(actions, panels, setupColumn);
    actions.fill(*window.menuBar()->addMenu(tr("&Run")));
    addTools();
    window.menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Puzzlescope"), this, &Menus::showAbout);
}

void Menus::addFileAndEdit(Documents& documents)
{
    QMenu* const file = m_window.menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, &documents, &Documents::chooseAndOpen);
    QMenu* const recent = file->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [recent, &documents] { documents.fillRecent(*recent); });
    file->addAction(tr("&Save scene"), QKeySequence::Save, &documents, &Documents::save);
    file->addAction(tr("Save scene &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &documents,
                    &Documents::chooseAndSave);
    file->addSeparator();
    file->addAction(tr("&Check answers…"), Qt::CTRL | Qt::Key_K, this, [&documents] { documents.check({}); });
    m_export =
        file->addAction(tr("&Export move log…"), Qt::CTRL | Qt::Key_E, this, [this] { exportLog(false); });
    m_export->setObjectName("export");
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close);

    QMenu* const edit = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* const undo =
        edit->addAction(tr("&Undo the change of set-up"), QKeySequence::Undo, &m_workbench, &Workbench::undo);
    undo->setEnabled(false);
    connect(&m_workbench, &Workbench::setupChanged, undo,
            [this, undo] { undo->setEnabled(m_workbench.canUndo()); });
    edit->addAction(tr("&Copy move log"), QKeySequence::Copy, this, [this] { exportLog(true); });
    edit->addAction(tr("&Paste a board or a log"), QKeySequence::Paste, &documents, &Documents::paste);
}

void Menus::addView(const RunActions& actions, PanelDeck& panels, QWidget& setupColumn)
{
    QMenu* const view = m_window.menuBar()->addMenu(tr("&View"));
    int key = Qt::Key_1;
    for (const Puzzle* puzzle : puzzles()) {
        view->addAction(translated(puzzle->title), Qt::CTRL | static_cast<Qt::Key>(key++), this,
                        [this, puzzle] { m_workbench.choosePuzzle(*puzzle); });
    }
    view->addSeparator();
    view->addAction(actions.switchView);
    view->addSeparator();

    const auto addSwitch = [view](const char* name, const QString& text, const QKeySequence& keys, bool on) {
        QAction* const action = view->addAction(text, keys);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(on);
        return action;
    };
    QAction* const setup = addSwitch("showSetup", tr("&Set-up"), Qt::Key_F9, true);
    connect(setup, &QAction::toggled, &setupColumn, &QWidget::setVisible);
    QMenu* const list = view->addMenu(tr("&Panels"));
    connect(list, &QMenu::aboutToShow, this, [list, &panels] {
        list->clear();
        panels.fill(*list);
    });
    connect(addSwitch("sideBySide", tr("&All panels at once"), Qt::Key_F8, false), &QAction::toggled, &panels,
            &PanelDeck::setSideBySide);
    view->addSeparator();

    addThemes(*view->addMenu(tr("&Theme")));
    QAction* const fullScreen = addSwitch("fullScreen", tr("&Full screen"), Qt::Key_F11, false);
    connect(fullScreen, &QAction::toggled, this, [this](bool on) {
        m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
    });
    connect(&m_workbench, &Workbench::presentationRequested, this, [setup, fullScreen] {
        setup->setChecked(false);
        fullScreen->setChecked(true);
    });
}

void Menus::addTools()
{
    QMenu* const tools = m_window.menuBar()->addMenu(tr("&Tools"));
    for (const Puzzle* puzzle : puzzles()) {
        for (const Tool& tool : findPuzzleUi(*puzzle).tools) {
            tools->addAction(tool.title, this, [this, &tool] {
                QDialog* const dialog = tool.make(m_workbench, &m_window);
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                dialog->open();
            });
        }
    }
}

void Menus::addThemes(QMenu& menu)
{
    auto* const group = new QActionGroup(this);
    const QList<std::pair<ThemeMode, QString>> modes{{ThemeMode::System, tr("As the &desktop")},
                                                     {ThemeMode::Light, tr("&Light")},
                                                     {ThemeMode::Dark, tr("Dar&k")}};
    for (const auto& [mode, text] : modes) {
        QAction* const action = menu.addAction(text, this, [chosen = mode] {
            applyTheme(chosen);
            saveThemeMode(chosen);
        });
        action->setCheckable(true);
        action->setChecked(mode == savedThemeMode());
        group->addAction(action);
    }
}

void Menus::exportLog(bool copyAtOnce)
{
    m_workbench.playback().pause();
    auto* const dialog = new ExportDialog(m_workbench.timeline(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::exported, this, &Menus::remarked);
    if (copyAtOnce)
        dialog->copyWhenMeasured();
    dialog->open();
}

void Menus::showAbout()
{
    QMessageBox::about(&m_window, tr("About Puzzlescope"),
                       tr("Puzzlescope %1\n\nRecursion, backtracking and heuristic search, one step at a "
                          "time.\n\nBuilt with Qt %2.")
                           .arg(QApplication::applicationVersion(), QLatin1String(qVersion())));
}

} // namespace puzzlescope::ui
