#include "ui/shell/workbench.h"

#include "core/base/text.h"
#include "core/check/checker.h"
#include "core/run/registry.h"
#include "core/teach/game.h"
#include "core/teach/race.h"
#include "core/teach/racers.h"

namespace puzzlescope::ui {
namespace {

void respell(Settings& entered, const Problem& problem)
{
    for (auto& [name, value] : entered) {
        if (const auto standard = problem.settings().find(name); standard != problem.settings().end())
            value = standard->second;
    }
}

bool posesSamePuzzle(const Problem& a, const Problem& b)
{
    const auto setupOf = [](const Problem& problem) {
        return problem.puzzle().only({Option::Group::Setup}, problem.settings());
    };
    return &a.puzzle() == &b.puzzle() && setupOf(a) == setupOf(b);
}

} // namespace

Workbench::Workbench(QObject* parent) : QObject(parent)
{
    choosePuzzle(*puzzles().front());
}

Settings Workbench::settings() const
{
    Settings settings = desk().entered;
    settings.insert(desk().problem->settings().begin(), desk().problem->settings().end());
    return settings;
}

void Workbench::open(const Puzzle& puzzle, const Settings& settings, View view)
{
    Desk fresh{settings, puzzle.makeProblem(settings), std::nullopt, view};
    respell(fresh.entered, *fresh.problem);
    if (const auto old = m_desks.find(&puzzle); old != m_desks.end())
        fresh.racers = old->second.racers;
    replaceDesk(puzzle, std::move(fresh), m_mode);
}

void Workbench::open(const Scene& scene)
{
    replaceDesk(scene.problem->puzzle(),
                {scene.problem->settings(),
                 scene.problem,
                 std::nullopt,
                 scene.view,
                 {},
                 scene.replay,
                 scene.played,
                 scene.racers},
                scene.mode, scene.place);
    // Notes made on this run before it was opened are kept, where the scene has none of its own.
    for (const auto& [step, note] : scene.bookmarks)
        m_notebook.edit(runKey()).bookmarks[step] = QString::fromStdString(note);
    emit bookmarksChanged();
    if (!scene.title.empty())
        setLesson({QString::fromStdString(scene.title), scene.panel});
}

Scene Workbench::scene() const
{
    Scene scene{desk().problem, desk().replay, desk().view, m_timeline.destination()};
    for (const auto& [step, note] : bookmarks())
        scene.bookmarks[step] = note.toStdString();
    scene.mode = m_mode;
    scene.played = played() && played()->result().moveCount > 0 ? played() : nullptr;
    scene.racers = m_mode == Mode::Race ? racers() : desk().racers;
    scene.title = lesson().title.toStdString();
    scene.panel = lesson().panel;
    return scene;
}

void Workbench::showReplay(const ReplayPtr& replay, Place place)
{
    const bool fits = posesSamePuzzle(*replay, *problem());
    open({.problem = fits ? problem() : replay->original(),
          .replay = replay,
          .view = view(),
          .place = place,
          .played = fits ? played() : nullptr});
}

void Workbench::endReplay()
{
    desk().replay.reset();
    desk().places.erase(slot());
    startRun();
    emit setupChanged();
}

void Workbench::Desk::keepForUndo()
{
    constexpr std::size_t mostUndone = 100;
    if (earlier.size() == mostUndone)
        earlier.erase(earlier.begin());
    earlier.push_back({problem, places, played});
}

void Workbench::replaceDesk(const Puzzle& puzzle, Desk fresh, Mode mode, Place place)
{
    rememberPlace();
    if (const auto old = m_desks.find(&puzzle); old != m_desks.end()) {
        if (old->second.problem != fresh.problem)
            old->second.keepForUndo();
        fresh.earlier = std::move(old->second.earlier);
    }
    m_desks[&puzzle] = std::move(fresh);
    m_puzzle = &puzzle;
    m_mode = mode;
    desk().places[slot()] = place;
    startRun();
    emit puzzleChanged();
    emit setupChanged();
}

void Workbench::choosePuzzle(const Puzzle& puzzle)
{
    if (!m_desks.contains(&puzzle))
        return open(puzzle, puzzle.example, puzzle.openingView);
    if (m_puzzle == &puzzle)
        return;
    rememberPlace();
    m_puzzle = &puzzle;
    startRun();
    emit puzzleChanged();
    emit setupChanged();
}

void Workbench::edit(const Settings& changes)
{
    Desk& current = desk();
    for (const auto& [name, value] : changes) {
        if (value.empty())
            current.entered.erase(name);
        else
            current.entered[name] = value;
    }
    try {
        // Options stay entered while another algorithm is chosen, ready for the next that takes them.
        const ProblemPtr problem = m_puzzle->makeProblem(m_puzzle->applicable(current.entered));
        current.mistake.reset();
        respell(current.entered, *problem);
        if (problem->settings() != current.problem->settings())
            changeProblem(problem);
    } catch (const UserError& error) {
        current.mistake = error;
    }
    emit setupChanged();
}

void Workbench::changeProblem(const ProblemPtr& problem)
{
    Desk& current = desk();

    rememberPlace();
    current.keepForUndo();
    // Another algorithm or notation is no reason to lose the moves made by hand.
    const bool keepsPlay = current.played && posesSamePuzzle(*problem, *current.problem);
    const Place playing = keepsPlay ? current.places[Slot::Play] : Place();
    current.played = keepsPlay ? std::make_shared<const Replay>(problem, *current.played->result().moves,
                                                                current.played->result().reason)
                               : nullptr;
    current.problem = problem;
    current.replay.reset();
    if (keyOfRun() != runKey())
        current.places = {{Slot::Play, playing}};
    startRun();
}

void Workbench::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    rememberPlace();
    if (mode == Mode::Play && isReplaying() && (!played() || played()->result().moveCount == 0) &&
        desk().replay->result().moveCount <= Advice::mostMoves) {
        desk().played = desk().replay;
        desk().places[Slot::Play] = m_timeline.place();
    }
    m_mode = mode;
    startRun();
    emit modeChanged();
    emit setupChanged();
}

void Workbench::setPlayed(MoveList moves, const Message& shortfall, Step step)
{
    desk().played = std::make_shared<const Replay>(problem(), std::move(moves), shortfall);
    m_timeline.revise(played(), step);
}

ReplayPtr Workbench::playedSoFar() const
{
    const MoveList& all = *played()->result().moves;
    return std::make_shared<const Replay>(
        problem(), MoveList(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(m_timeline.place().step)),
        m_puzzle->gameAt(*m_timeline.moment())->shortfall());
}

std::vector<std::string> Workbench::racers() const
{
    return desk().racers.empty() ? usualRace(*m_puzzle, problem()->settings()) : desk().racers;
}

void Workbench::setRacers(std::vector<std::string> racers)
{
    const Race validated(problem(), racers);
    rememberPlace();
    desk().racers = std::move(racers);
    desk().places.erase(Slot::Race);
    startRun();
    emit setupChanged();
}

void Workbench::setView(View view)
{
    if (view == desk().view)
        return;
    rememberPlace();
    desk().view = view;
    startRun();
    emit setupChanged();
}

void Workbench::applyRemedy(const Remedy& remedy)
{
    // It is a remedy for the run on the stage, not for what has been typed since.
    if (mistake())
        desk().entered = desk().problem->settings();
    edit(remedy.changes);
    setView(remedy.view.value_or(view()));
}

void Workbench::undo()
{
    if (!canUndo())
        return;
    Desk& current = desk();
    current.problem = current.earlier.back().problem;
    current.places = current.earlier.back().places;
    current.played = current.earlier.back().played;
    current.earlier.pop_back();
    current.entered = current.problem->settings();
    current.mistake.reset();
    current.replay.reset();
    startRun();
    emit setupChanged();
}

Workbench::Slot Workbench::slot() const
{
    if (m_mode == Mode::Play || m_mode == Mode::Race)
        return m_mode == Mode::Play ? Slot::Play : Slot::Race;
    return m_mode == Mode::Predict || view() == View::Search ? Slot::Search : Slot::Answer;
}

void Workbench::rememberPlace()
{
    if (m_puzzle)
        desk().places[slot()] = m_timeline.place();
}

void Workbench::startRun()
{
    m_runKey = keyOfRun();
    if (m_mode == Mode::Play && !played())
        desk().played = std::make_shared<const Replay>(problem(), MoveList(),
                                                       m_puzzle->gameAt(*problem()->opening())->shortfall());
    if (m_mode == Mode::Play || isReplaying())
        m_timeline.load(m_mode == Mode::Play ? played() : desk().replay, View::Answer);
    else if (m_mode == Mode::Race)
        m_timeline.load(std::make_shared<const Race>(problem(), racers()), View::Search);
    else
        m_timeline.load(problem(), slot() == Slot::Search ? View::Search : View::Answer);

    if (const Place place = desk().places[slot()]; place != Place())
        m_timeline.seek(place);
    emit bookmarksChanged();
}

RunKey Workbench::keyOfRun() const
{
    const std::string whose = m_mode == Mode::Play   ? "play"
                              : m_mode == Mode::Race ? joined(racers(), ",")
                              : isReplaying()        ? std::to_string(desk().replay->hash())
                                                     : "";
    const bool countsMoves =
        m_mode != Mode::Race && (isReplaying() || slot() != Slot::Search || !problem()->searches());
    return {*problem(), countsMoves, whose};
}

void Workbench::setLesson(const Lesson& lesson)
{
    m_notebook.edit(runKey()).lesson = lesson;
    emit bookmarksChanged();
    if (!lesson.title.isEmpty())
        emit lessonOpened();
}

void Workbench::setBookmark(Step step, const QString& note)
{
    m_notebook.edit(runKey()).bookmarks[step] = note;
    emit bookmarksChanged();
}

void Workbench::removeBookmark(Step step)
{
    m_notebook.edit(runKey()).bookmarks.erase(step);
    emit bookmarksChanged();
}

} // namespace puzzlescope::ui
