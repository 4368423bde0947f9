#include "ui/controls/run_actions.h"

#include "ui/kit/fields.h"
#include "ui/panels/code/code_menu.h"
#include "ui/panels/code/condition_editor.h"

#include <QApplication>
#include <QMenu>

namespace puzzlescope::ui {
namespace {

void setTextAndTip(QAction& action, const QString& text)
{
    action.setText(text);
    action.setToolTip(RunActions::tr("%1 (%2)").arg(action.iconText(),
                                                    action.shortcut().toString(QKeySequence::NativeText)));
}

} // namespace

RunActions::RunActions(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    Playback& playback = session.run().playback();
    play = make("play", tr("Anima&te"), {Qt::Key_Space}, Symbol::Play, [this] { togglePlay(1); });
    playBackwards = make("playBackwards", tr("Animate back&wards"), {Qt::SHIFT | Qt::Key_Space},
                         Symbol::PlayBackwards, [this] { togglePlay(-1); });
    stepForward = make("stepForward", tr("Step &forward"), {Qt::Key_Right}, Symbol::StepForward,
                       travel([](Timeline& timeline) { timeline.stepBy(1); }));
    stepBack = make("stepBack", tr("Step &back"), {Qt::Key_Left}, Symbol::StepBack,
                    travel([](Timeline& timeline) { timeline.stepBy(-1); }));
    pageForward =
        make("pageForward", tr("Forward, as a clicker"), {Qt::Key_PageDown}, {}, [this] { turnPage(1); });
    pageBack = make("pageBack", tr("Back, as a clicker"), {Qt::Key_PageUp}, {}, [this] { turnPage(-1); });
    clickerByLine = make("clickerByLine", tr("Clic&ker steps by line"), {Qt::CTRL | Qt::Key_L}, {}, [this] {
        // A presentation has no menu to show the tick.
        emit m_session.remarked(clickerByLine->isChecked()
                                    ? tr("Page Down and Page Up now go a line at a time.")
                                    : tr("Page Down and Page Up now go a step at a time."));
    });
    clickerByLine->setCheckable(true);
    toStart = make("toStart", tr("To &start"), {Qt::Key_Home}, Symbol::ToStart,
                   travel([](Timeline& timeline) { timeline.seek({}); }));
    toEnd = make("toEnd", tr("To &end"), {Qt::Key_End}, Symbol::ToEnd, travel([](Timeline& timeline) {
                     timeline.resume();
                     timeline.seek({lastStep});
                 }));
    goToStep =
        make("goToStep", tr("&Go to step"), {Qt::CTRL | Qt::Key_G}, {}, [&playback] { playback.stop(); });
    makeCodeActions();
    nextEvent = make("nextEvent", tr("&Next event"), {Qt::Key_N}, Symbol::Next,
                     travel([this](Timeline& timeline) { timeline.seekEvent(m_event, 1); }));
    previousEvent = make("previousEvent", tr("P&revious event"), {Qt::Key_P}, Symbol::Previous,
                         travel([this](Timeline& timeline) { timeline.seekEvent(m_event, -1); }));
    bookmark = make("bookmark", tr("Book&mark this step"), {Qt::Key_B}, Symbol::Bookmark,
                    [&playback] { playback.pause(); });
    nextBookmark = make("nextBookmark", tr("Next bookmark"), {Qt::CTRL | Qt::Key_Right}, {},
                        [this] { seekBookmark(1); });
    previousBookmark = make("previousBookmark", tr("Previous bookmark"), {Qt::CTRL | Qt::Key_Left}, {},
                            [this] { seekBookmark(-1); });
    faster = make("faster", tr("F&aster"), {Qt::Key_Plus, Qt::Key_Equal}, {},
                  [&playback] { playback.setSpeed(playback.speed() + 1); });
    slower = make("slower", tr("Sl&ower"), {Qt::Key_Minus}, {},
                  [&playback] { playback.setSpeed(playback.speed() - 1); });
    cancel =
        make("cancel", tr("&Cancel the search"), {Qt::Key_Escape}, {}, [&playback] { playback.pause(); });
    switchView = make("switchView", tr("Switch between search and ans&wer"), {Qt::Key_V}, {}, [&session] {
        session.setups().setView(session.setups().current().view == View::Search ? View::Answer
                                                                                 : View::Search);
    });

    showTree = namedAction(*this, "showTree", {}, tr("Search tree"),
                           [&session] { emit session.setups().toolWanted("tree"); });
    showTree->setToolTip(tr("Show the search that found this answer, with its tree"));

    const Timeline& timeline = session.run().timeline();
    connect(&playback, &Playback::stateChanged, this, &RunActions::refresh);
    connect(&timeline, &Timeline::loaded, this, &RunActions::refresh);
    connect(&timeline, &Timeline::outlineChanged, this, &RunActions::refresh);
    connect(&timeline, &Timeline::activityChanged, this, &RunActions::refresh);
    connect(&session.lessonPlayer(), &LessonPlayer::changed, this, &RunActions::refresh);
    refresh();
}

void RunActions::makeCodeActions()
{
    CurrentRun& run = m_session.run();
    const auto go = [&run](StepKind stepKind, int direction) {
        return [&run, stepKind, direction] { run.debugStep(stepKind, direction); };
    };
    using enum StepKind;
    nextLine = make("nextLine", tr("Step into: next &line"), {Qt::Key_Down}, Symbol::Down, go(Into, 1));
    previousLine = make("previousLine", tr("Previous l&ine"), {Qt::Key_Up}, Symbol::Up, go(Into, -1));
    stepOver = make("stepOver", tr("Step o&ver"), {Qt::Key_F10}, Symbol::StepOver, go(Over, 1));
    stepOverBack =
        make("stepOverBack", tr("Step over, backwards"), {Qt::SHIFT | Qt::Key_F10}, {}, go(Over, -1));
    stepOut = make("stepOut", tr("Step o&ut"), {Qt::SHIFT | Qt::Key_F11}, Symbol::StepOut, go(Out, 1));
    stepOutBack =
        make("stepOutBack", tr("Step out, backwards"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F11}, {}, go(Out, -1));
    continueForward =
        make("continue", tr("Continue to a breakpoint"), {Qt::Key_F4}, Symbol::Continue, go(Continue, 1));
    continueBack =
        make("continueBack", tr("Continue backwards"), {Qt::SHIFT | Qt::Key_F4}, {}, go(Continue, -1));
    toggleBreakpoint =
        make("toggleBreakpoint", tr("Breakpoint on this line"), {Qt::CTRL | Qt::Key_B}, {}, [&run] {
            if (run.currentTag() >= 0)
                run.debugger().toggleBreakpoint(run.currentTag());
        });
    breakpointCondition =
        make("breakpointCondition", tr("Breakpoint with a condition…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
             {}, [&run] {
                 if (QWidget* const window = QApplication::activeWindow(); window && run.currentTag() >= 0)
                     editCondition(run, run.currentTag(), *window, window->rect().center());
             });
}

QAction* RunActions::make(const char* name, const QString& text, const QList<QKeySequence>& keys,
                          std::optional<Symbol> symbol, const std::function<void()>& perform)
{
    QAction* const action = namedAction(*this, name, symbol ? icon(*symbol) : QIcon(), text, perform, keys);
    setTextAndTip(*action, text);
    return action;
}

void RunActions::fillRunMenu(QMenu& menu) const
{
    menu.addActions({play, playBackwards, cancel});
    menu.addSeparator();
    menu.addActions({stepForward, stepBack, toStart, toEnd});
    menu.addMenu(tr("&Jump to"))
        ->addActions({goToStep, nextEvent, previousEvent, nextBookmark, previousBookmark});
    menu.addAction(bookmark);
    menu.addSeparator();
    menu.addActions({faster, slower});
}

void RunActions::fillDebugMenu(QMenu& menu) const
{
    menu.addActions({nextLine, stepOver, stepOut, continueForward});
    menu.addSeparator();
    menu.addActions({previousLine, stepOverBack, stepOutBack, continueBack});
    menu.addSeparator();
    menu.addActions({toggleBreakpoint, breakpointCondition});
    menu.addMenu(new CodeMenu(m_session.run(), &menu));
}

std::function<void()> RunActions::travel(const std::function<void(Timeline&)>& move)
{
    return [this, move] {
        m_session.run().playback().stop();
        move(m_session.run().timeline());
    };
}

void RunActions::togglePlay(int direction)
{
    Playback& playback = m_session.run().playback();
    const Timeline& timeline = m_session.run().timeline();
    const bool runningAhead = timeline.isReady() && timeline.activity() == Timeline::Activity::Working;
    if (playback.direction() == direction || (direction > 0 && (playback.isPlaying() || runningAhead)))
        playback.pause();
    else
        playback.play(direction);
}

void RunActions::seekBookmark(int direction)
{
    const Bookmarks& bookmarks = m_session.userWork().bookmarks();
    if (LessonPlayer& lessonPlayer = m_session.lessonPlayer();
        lessonPlayer.chapter() || (lessonPlayer.lesson() && bookmarks.empty()))
        return lessonPlayer.goToAdjacentNote(direction);
    const Step step = m_session.run().timeline().destination().step;
    const auto found = direction > 0 ? bookmarks.upper_bound(step) : bookmarks.lower_bound(step);
    if (found != (direction > 0 ? bookmarks.end() : bookmarks.begin()))
        m_session.run().goTo({(direction > 0 ? found : std::prev(found))->first});
}

void RunActions::turnPage(int direction)
{
    const bool byLine = clickerByLine->isChecked() && nextLine->isEnabled();
    if (direction > 0 && m_readOn && m_readOn())
        return;
    if (m_session.lessonPlayer().chapter())
        m_session.lessonPlayer().turnPage(direction, byLine);
    else if (byLine)
        (direction > 0 ? nextLine : previousLine)->trigger();
    else
        (direction > 0 ? stepForward : stepBack)->trigger();
}

void RunActions::refresh()
{
    const Playback& playback = m_session.run().playback();
    const Timeline& timeline = m_session.run().timeline();
    const bool working = timeline.activity() == Timeline::Activity::Working;
    const bool pauses = playback.isPlaying() || (working && timeline.isReady());
    if (play->data() != QVariant(pauses)) {
        play->setData(pauses);
        setTextAndTip(*play, pauses ? tr("&Pause") : tr("Anima&te"));
        play->setIcon(icon(pauses ? Symbol::Pause : Symbol::Play, &Theme::surface));
        play->setIconVisibleInMenu(false);
    }
    cancel->setEnabled(working);
    faster->setEnabled(playback.speed() < Playback::fastestSpeed());
    slower->setEnabled(playback.speed() > 0);
    switchView->setEnabled(m_session.run().plan().offersViews);
    const Family family = timeline.problem()->algorithm().family;
    const bool hasTree = family != Family::None && family != Family::Special;
    showTree->setVisible(switchView->isEnabled() && timeline.view() == View::Answer && hasTree);
    for (QAction* action : {nextLine, previousLine, stepOver, stepOverBack, stepOut, stepOutBack,
                            continueForward, continueBack, toggleBreakpoint, breakpointCondition})
        action->setEnabled(!timeline.outline().pseudocode.empty());
    for (QAction* action : {nextEvent, previousEvent})
        action->setEnabled(!timeline.outline().events.empty());
    for (QAction* action : {nextBookmark, previousBookmark})
        action->setEnabled(m_session.lessonPlayer().lesson() || !m_session.userWork().bookmarks().empty());
}

} // namespace puzzlescope::ui
