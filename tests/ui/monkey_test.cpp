#include "core/knight/moment.h"
#include "core/run/registry.h"
#include "core/teach/race.h"
#include "core/teach/racers.h"
#include "core/tiles/goals.h"
#include "core/tiles/moment.h"
#include "tests/driver/window.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/export/picture_dialog.h"
#include "ui/files/autosave.h"
#include "ui/files/documents.h"
#include "ui/lessons/built_in_lessons.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/views/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QToolButton>

#include <QPushButton>
#include <random>
#include <set>

using namespace puzzlescope;
using test::Window;

/// Drives the real window at random. MONKEY_ACTIONS and MONKEY_SEED change how long, and how.
class MonkeyTest : public QObject {
    Q_OBJECT

    std::mt19937_64 m_random{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"))};
    std::unique_ptr<Window> m_window;
    std::unique_ptr<ui::Autosave> m_autosave;
    QTemporaryDir m_folder;
    /// What has been made by hand, each in words of its own. The monkey never agrees to lose any.
    std::set<std::string> m_notes;
    std::set<std::string> m_games;
    std::string m_gameOnStage;
    int m_saves = 0;
    ProgressMonitor m_monitor;
    /// The same run again, apart from the window's.
    std::pair<ProblemPtr, View> m_checked;
    std::unique_ptr<Track> m_reference;

    int below(std::size_t bound) { return static_cast<int>(m_random() % bound); }
    template <class List>
    auto anyOf(const List& list)
    {
        return *(list.begin() + below(list.size()));
    }
    template <class Item>
    Item anyOf(std::initializer_list<Item> list)
    {
        return anyOf<>(std::vector(list));
    }

    template <class Widget>
    Widget* anyVisible()
    {
        QList<Widget*> all = m_window->centralWidget()->findChildren<Widget*>();
        all.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return all.isEmpty() ? nullptr : anyOf(all);
    }

    void changeSetup()
    {
        const Puzzle& puzzle = *anyOf(puzzles());
        const AlgorithmInfo algorithm = anyOf(puzzle.algorithms);
        Settings settings{{"algorithm", algorithm.name}, {"max-steps", "3000"}};
        const std::string size = GridSize{2 + below(3), 2 + below(3)}.text();
        if (puzzle.name == "hanoi")
            settings.insert({{"disks", std::to_string(anyOf({1, 2, 3, 5, 8, 64}))},
                             {"pegs", anyOf({"3", "3", "5"})},
                             {"rules", anyOf({"classic", "classic", "cyclic"})}});
        else if (puzzle.name == "knight")
            settings.insert({{"size", GridSize{1 + below(8), 1 + below(8)}.text()},
                             {"closed", anyOf({"false", "false", "true"})}});
        else if (puzzle.name == "tiles")
            settings.merge(puzzle.completeSetup({{"size", size}, {"goal", anyOf({"blank-last", "snail"})}}));
        if (algorithm.takes("heuristic"))
            settings["heuristic"] =
                anyOf({"manhattan", "sum(max(dx, dy))", "manhattan + 2*reversals", "manhattan + blank"});
        // A set-up that its algorithm refuses must change nothing.
        test::errorOf([&] {
            m_window->session().open(puzzle, settings, anyOf({View::Search, View::Answer}));
        });
    }

    void useMouse()
    {
        QWidget* const target = below(3) > 0 ? m_window->findChild<QWidget*>("stage")
                                             : static_cast<QWidget*>(anyVisible<ui::Panel>());
        if (!target || !target->isVisible() || target->size().isEmpty())
            return;
        const auto anywhere = [&] { return QPoint(below(target->width()), below(target->height())); };
        const QPoint from = anywhere();
        const QPoint to = below(2) == 0 ? from : anywhere();
        const QPointer alive = target;
        QTest::mousePress(target, Qt::LeftButton, {}, from);
        if (alive)
            QTest::mouseMove(target, to);
        if (alive)
            QTest::mouseRelease(target, Qt::LeftButton, {}, to);
    }

    void clickAnyButton()
    {
        auto* const button = anyVisible<QAbstractButton>();
        const auto* const tool = qobject_cast<QToolButton*>(button);
        if (tool && tool->popupMode() == QToolButton::InstantPopup) {
            // A click would wait for the menu to close.
            const QList<QAction*> actions = tool->menu() ? tool->menu()->actions() : tool->actions();
            if (QAction* const action = actions.isEmpty() ? nullptr : anyOf(actions);
                action && action->isCheckable())
                action->trigger();
        } else if (const auto* const push = qobject_cast<QPushButton*>(button);
                   button && (!push || !push->menu())) {
            button->click();
        }
    }

    void load()
    {
        QString text = QString::fromStdString(sceneText(m_window->session().scene(), m_monitor));
        if (below(3) == 0)
            text = anyOf({"A->C\nA->B\nA->B", "a1 b3 c5", "1 2 3\n4 0 6\n7 5 8", "nonsense"});
        else if (below(3) == 0)
            text.remove(below(text.size()), 1);
        QApplication::clipboard()->setText(text);
        m_window->documents().paste();
    }

    void savePicture()
    {
        m_window->findChild<QAction*>("savePicture")->trigger();
        auto* const dialog = m_window->findChild<ui::PictureDialog*>();
        auto* const subject = dialog->findChild<QComboBox*>("subject");
        subject->setCurrentIndex(below(subject->count()));
        dialog->saveAs(m_folder.filePath("picture"));
        // Half of the dialogs are closed while they are still drawing.
        if (below(2) == 0)
            m_window->saver().finish();
    }

    void act()
    {
        using enum Qt::Key;
        const int roll = below(1000);
        if (roll < 3)
            m_window->findChild<QAction*>(anyOf({"tool-audit", "tool-experiment"}))->trigger();
        else if (roll < 330)
            m_window->press(anyOf({Key_Right, Key_Right,  Key_Left,     Key_Up,     Key_Down,   Key_Space,
                                   Key_Home,  Key_End,    Key_PageDown, Key_PageUp, Key_N,      Key_P,
                                   Key_V,     Key_1,      Key_2,        Key_3,      Key_Return, Key_Plus,
                                   Key_Minus, Key_Escape, Key_Z,        Key_B}));
        else if (roll < 400)
            m_window->press(anyOf({Key_1, Key_2, Key_3, Key_4, Key_Z, Key_Y, Key_H, Key_Return, Key_R, Key_C,
                                   Key_E, Key_B, Key_L}),
                            Qt::ControlModifier);
        else if (roll < 430)
            m_window->press(anyOf({Key_F4, Key_F5, Key_F6, Key_F7, Key_F8, Key_F9, Key_F10, Key_Tab}),
                            anyOf({Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier}));
        else if (roll < 500)
            m_window->press(anyOf({Key_1, Key_2, Key_3, Key_4}), Qt::AltModifier);
        else if (roll < 680)
            useMouse();
        else if (roll < 780) {
            clickAnyButton();
        } else if (roll < 820) {
            if (auto* const choice = anyVisible<QComboBox>())
                QTest::keyClick(choice, anyOf({Key_Up, Key_Down}));
        } else if (roll < 880)
            m_window->timeline().seek({m_random() >> below(64), below(3)});
        else if (roll < 920)
            changeSetup();
        else if (roll < 955)
            workByHand();
        else if (roll < 980)
            load();
        else if (roll < 990)
            m_window->session().open(sceneOf(ui::readBuiltInLesson(anyOf(ui::builtInLessons()))));
        else if (roll < 994)
            savePicture();
        else
            reopen();
    }

    void reopen()
    {
        quit();
        m_window = std::make_unique<Window>();
        m_autosave = std::make_unique<ui::Autosave>(m_window->session(), m_window->saver(), *m_window);
        if (below(3) > 0)
            m_autosave->resume();
        watchGames();
    }

    void workByHand()
    {
        const std::string words = "<" + std::to_string(m_notes.size()) + ">";
        const QList<QFileInfo> saved = QDir(m_folder.path()).entryInfoList({"*.puzzlescope"});
        const Bookmarks& notes = m_window->userWork().bookmarks();
        const bool hasRoom = !notes.contains(m_window->step()) || notes.at(m_window->step()).size() < 400;
        const int roll = below(10);
        if (roll < 4 && hasRoom && m_window->findChild<QAction*>("bookmark")->isEnabled()) {
            m_window->writeNote(QString::fromStdString(words));
            m_notes.insert(words);
        } else if (roll == 4 && m_window->findChild<QAction*>("bookmark")->isEnabled()) {
            m_window->editor().beginLesson();
            QTest::keyClicks(m_window->widget("lessonTitle"), QString::fromStdString(words));
            m_notes.insert(words);
        } else if (roll == 5) {
            m_window->scenes().saveAs(m_folder.filePath(QStringLiteral("%1.puzzlescope").arg(++m_saves)));
        } else if (roll < 8) {
            m_window->scenes().save();
        } else if (roll == 8 && !saved.isEmpty()) {
            m_window->documents().open(anyOf(saved).filePath());
        } else {
            anyOf(m_window->menu("unsaved"))->trigger();
        }
    }

    static std::string gameText(const Problem& problem)
    {
        const auto* const game = dynamic_cast<const Attempt*>(&problem);
        if (!game)
            return {};
        std::string text;
        for (const auto& [name, value] : problem.puzzle().only({Option::Group::Setup}, problem.settings()))
            text += value + ' ';
        for (const std::uint32_t move : *game->result().moves)
            text += std::to_string(move) + ',';
        return text;
    }

    /// The timeline takes other moves, with no change of set-up or mode, only when one is made by hand.
    void watchGames()
    {
        m_gameOnStage = gameText(*m_window->timeline().problem());
        connect(&m_window->timeline(), &Timeline::loaded, this,
                [this, plan = m_window->session().run().plan().problem]() mutable {
                    const std::string before =
                        std::exchange(m_gameOnStage, gameText(*m_window->timeline().problem()));
                    if (const ProblemPtr planned = m_window->session().run().plan().problem;
                        std::exchange(plan, planned) == planned &&
                        planned != m_window->timeline().problem()) {
                        m_games.erase(before);
                        m_games.insert(m_gameOnStage);
                    }
                });
    }

    void quit()
    {
        if (!m_window)
            return;
        QVERIFY(m_window->close());
        m_autosave.reset();
        m_window.reset();
        // The scenes kept of the stage don't count, since the next start writes over them.
        std::string texts;
        std::set<std::string> games;
        for (const QString& folder : {m_folder.path(), ui::Autosave::folder() + "/unsaved"}) {
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.puzzlescope"})) {
                const std::string text = test::contentsOf(file.filePath()).toStdString();
                texts += text;
                if (const Scene scene = readScene(text, m_monitor); scene.played)
                    games.insert(gameText(*scene.played));
            }
        }
        for (const std::string& note : m_notes)
            QVERIFY2(texts.find(note) != std::string::npos, note.c_str());
        for (const std::string& game : m_games)
            QVERIFY2(games.contains(game), game.substr(0, 200).c_str());
    }

    void tidyUp()
    {
        // Its keys would delete what has been written.
        m_window->editor().hide();
        while (QWidget* const popup = QApplication::activePopupWidget())
            popup->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        qDeleteAll(m_window->findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
        if (!m_window->isActiveWindow()) {
            m_window->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        }
        // Some searches would never end.
        if (!m_window->setups().problem()->settings().contains("max-steps")) {
            m_window->setups().applyFix({{}, {{"max-steps", "3000"}}});
        }
    }

    /// By rules of this test's own. Any assignment of disks to pegs is a legal position.
    static bool isLegal(const Moment& moment)
    {
        if (const auto* const tiles = dynamic_cast<const tiles::TilesMoment*>(&moment))
            return std::ranges::is_permutation(tiles->board.tiles(), tiles->setup->goal.tiles()) &&
                   tiles::canReach(tiles->setup->start, tiles->board);
        const auto* const knight = dynamic_cast<const knight::KnightMoment*>(&moment);
        std::set<int> visited;
        for (std::size_t visit = 0; knight && visit < knight->length; ++visit) {
            const int columns = knight->setup->size.columns;
            const int square = knight->path->squares()[visit];
            const int before = visit > 0 ? knight->path->squares()[visit - 1] : 0;
            const bool arrives = visit == 0 ? square == knight->setup->start
                                            : std::abs((square % columns - before % columns) *
                                                       (square / columns - before / columns)) == 2;
            if (!arrives || !visited.insert(square).second)
                return false;
        }
        return true;
    }

    /// Empty for an illegal one.
    QString positionsOf(const Moment& moment)
    {
        if (moment.lanes.empty())
            return isLegal(moment)
                       ? test::text(ui::findPuzzleUi(m_window->setups().puzzle()).describe(moment))
                       : QString();
        QString all = "race";
        for (const Lane& lane : moment.lanes) {
            const QString position = lane.moment ? positionsOf(*lane.moment) : "none";
            if (position.isEmpty())
                return {};
            all += position;
        }
        return all;
    }

    void checkStage()
    {
        const Timeline& timeline = m_window->timeline();
        const Frame frame = m_window->playback().frame();
        QVERIFY(frame.before->place == timeline.place() || frame.after->place == timeline.place());
        QVERIFY(timeline.problem()->settings() == m_window->setups().problem()->settings() ||
                m_window->setups().current().attempt);
        QCOMPARE(!frame.after->lanes.empty(), m_window->mode().sceneMode().hasRacers);
        const QString shown = positionsOf(*timeline.moment());
        QVERIFY(!shown.isEmpty());
        // Until the solver has spoken, the stage shows the start as the set-up has it.
        if (timeline.place() == Place())
            return;

        if (const std::pair run(timeline.problem(), timeline.view()); std::exchange(m_checked, run) != run)
            m_reference = run.second == View::Search ? run.first->searchTrack(m_monitor)
                                                     : run.first->answerTrack(run.first->solve(m_monitor));
        m_reference->extend(saturatingAdd(timeline.place().step, 1), m_monitor);
        QVERIFY(timeline.place().step <= m_reference->reached());
        QCOMPARE(shown, positionsOf(*m_reference->moment(timeline.place(), {}, m_monitor)));
    }

private slots:
    void theStageShowsTheCurrentRunAndNoWorkIsLost()
    {
        const int actions = qEnvironmentVariableIsSet("MONKEY_ACTIONS")
                                ? qEnvironmentVariableIntValue("MONKEY_ACTIONS")
                                : 1500;
        QDir(ui::Autosave::folder()).removeRecursively();
        reopen();
        for (int done = 0; done < actions && !QTest::currentTestFailed(); ++done) {
            act();
            // Acting again before the solver has replied is half of the point.
            if (below(3) > 0)
                m_window->pass(0.02);
            checkStage();
            tidyUp();
            if (actions > 10'000 && done % (actions / 10) == 0)
                std::fprintf(stderr, "%d actions: %s\n", done,
                             qPrintable(QRegularExpression("VmRSS.*")
                                            .match(QString::fromUtf8(test::contentsOf("/proc/self/status")))
                                            .captured()));
        }
        quit();
        QVERIFY(!m_notes.empty() && !m_games.empty());
    }
};

ADD_SUITE(MonkeyTest, "monkey_test")
#include "monkey_test.moc"
