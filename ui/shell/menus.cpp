#include "ui/shell/menus.h"

#include "core/run/registry.h"
#include "ui/registry.h"
#include "ui/shell/exports.h"
#include "ui/shell/header.h"
#include "ui/shell/language.h"
#include "ui/shell/preferences.h"
#include "ui/shell/shortcut_sheet.h"
#include "ui/shell/wording.h"
#include "ui/teach/lesson_menu.h"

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
    window.menuBar()->addMenu(new LessonMenu(workbench, documents, panels, &window));
    addTools();
    QMenu* const help = window.menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Keyboard shortcuts"), Qt::Key_F1, this,
                    [this] { (new ShortcutSheet(m_window))->show(); });
    help->addAction(tr("&About Puzzlescope"), this, &Menus::showAbout);
    // Keys go on working while a presentation hides the menu bar.
    for (const QAction* menu : window.menuBar()->actions())
        window.addActions(menu->menu()->actions());
}

void Menus::addFileAndEdit(Documents& documents)
{
    auto* const exports = new Exports(m_window, m_workbench, documents);
    connect(exports, &Exports::remarked, this, &Menus::remarked);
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
    m_export = file->addAction(tr("&Export move log…"), Qt::CTRL | Qt::Key_E, exports, &Exports::save);
    m_export->setObjectName("export");
    file->addAction(tr("Save a &picture…"), Qt::CTRL | Qt::Key_P, exports, &Exports::savePicture)
        ->setObjectName("savePicture");
    file->addAction(tr("Make a &worksheet…"), exports, &Exports::saveWorksheet)->setObjectName("worksheet");
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close);

    QMenu* const edit = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* const undo =
        edit->addAction(tr("&Undo the change of set-up"), QKeySequence::Undo, &m_workbench, &Workbench::undo);
    undo->setEnabled(false);
    QAction* const copy = edit->addAction(tr("&Copy move log"), QKeySequence::Copy, exports, &Exports::copy);
    connect(&m_workbench, &Workbench::setupChanged, undo, [this, undo, copy] {
        undo->setEnabled(m_workbench.canUndo());
        // In Play, the key takes back a move.
        undo->setShortcut(m_workbench.mode() == Mode::Play ? QKeySequence() : QKeySequence::Undo);
        const bool racing = m_workbench.mode() == Mode::Race;
        m_export->setText(racing ? tr("&Export the table…") : tr("&Export move log…"));
        copy->setText(racing ? tr("&Copy the table") : tr("&Copy move log"));
    });
    edit->addAction(tr("Copy a p&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, exports, &Exports::copyPicture);
    edit->addAction(tr("&Paste a board or a log"), QKeySequence::Paste, &documents, &Documents::paste);
}

void Menus::addView(const RunActions& actions, PanelDeck& panels, QWidget& setupColumn)
{
    QMenu* const view = m_view = m_window.menuBar()->addMenu(tr("&View"));
    int key = Qt::Key_1;
    for (const Puzzle* puzzle : puzzles()) {
        view->addAction(translated(puzzle->title), Qt::CTRL | static_cast<Qt::Key>(key++), this,
                        [this, puzzle] { m_workbench.choosePuzzle(*puzzle); });
    }
    view->addSeparator();
    key = Qt::Key_1;
    for (const QString& title : modeTitles()) {
        const auto mode = static_cast<Mode>(key - Qt::Key_1);
        view->addAction(title, Qt::ALT | static_cast<Qt::Key>(key++), this,
                        [this, mode] { m_workbench.setMode(mode); });
    }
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
    addLanguages(*view->addMenu(tr("Lan&guage")));
    QAction* const reducedMotion = addSwitch("reducedMotion", tr("Reduce m&otion"), {}, false);
    connect(reducedMotion, &QAction::toggled, this,
            [this](bool on) { m_workbench.playback().setAnimated(!on); });
    QAction* const fullScreen = addSwitch("fullScreen", tr("&Full screen"), Qt::Key_F11, false);
    connect(fullScreen, &QAction::toggled, this, [this](bool on) {
        m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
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

void Menus::addLanguages(QMenu& menu)
{
    auto* const group = new QActionGroup(this);
    for (const QString& code : QStringList{QString()} + languages()) {
        QAction* const action =
            menu.addAction(code.isEmpty() ? tr("As the &desktop") : languageName(code), this, [this, code] {
                preferences().setValue("language", code);
                emit remarked(tr("The language changes when Puzzlescope next starts."));
            });
        action->setCheckable(true);
        action->setChecked(code == savedLanguage());
        group->addAction(action);
    }
}

void Menus::showAbout()
{
    QMessageBox::about(&m_window, tr("About Puzzlescope"),
                       tr("Puzzlescope %1\n\nRecursion, backtracking and heuristic search, one step at a "
                          "time.\n\nBuilt with Qt %2.")
                           .arg(QApplication::applicationVersion(), QLatin1String(qVersion())));
}

} // namespace puzzlescope::ui
