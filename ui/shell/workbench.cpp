#include "ui/shell/workbench.h"

#include "core/check/checker.h"
#include "core/registry.h"

namespace puzzlescope::ui {
namespace {

void respell(Settings& entered, const Problem& problem)
{
    for (auto& [name, value] : entered) {
        if (const auto standard = problem.settings().find(name); standard != problem.settings().end())
            value = standard->second;
    }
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
    replaceDesk(puzzle, std::move(fresh));
}

void Workbench::open(const Scene& scene)
{
    replaceDesk(scene.problem->puzzle(), {scene.problem->settings(),
                                          scene.problem,
                                          std::nullopt,
                                          scene.view,
                                          {{scene.view, scene.place}},
                                          scene.replay});
    // Notes made on this run before it was opened are kept, where the scene has none of its own.
    for (const auto& [step, note] : scene.bookmarks)
        m_bookmarks[runKey()][step] = QString::fromStdString(note);
    emit bookmarksChanged();
}

Scene Workbench::scene() const
{
    Scene scene{desk().problem, desk().replay, desk().view, m_timeline.destination()};
    for (const auto& [step, note] : bookmarks())
        scene.bookmarks[step] = note.toStdString();
    return scene;
}

void Workbench::showReplay(const ReplayPtr& replay, Place place)
{
    const auto setupOf = [](const Problem& problem) {
        return onlyGroups(problem.puzzle(), problem.settings(), {Option::Group::Setup});
    };
    const bool fits = &replay->puzzle() == m_puzzle && setupOf(*replay) == setupOf(*problem());
    open({fits ? problem() : replay->original(), replay, view(), place});
}

void Workbench::endReplay()
{
    desk().replay.reset();
    desk().places.clear();
    startRun();
    emit setupChanged();
}

void Workbench::replaceDesk(const Puzzle& puzzle, Desk fresh)
{
    rememberPlace();
    if (const auto old = m_desks.find(&puzzle); old != m_desks.end()) {
        fresh.earlier = std::move(old->second.earlier);
        if (old->second.problem != fresh.problem)
            fresh.earlier.emplace_back(old->second.problem, old->second.places);
    }
    m_desks[&puzzle] = std::move(fresh);
    m_puzzle = &puzzle;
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
        if (problem->settings() != current.problem->settings()) {
            constexpr std::size_t mostUndone = 100;
            const RunKey before = runKey();
            rememberPlace();
            if (current.earlier.size() == mostUndone)
                current.earlier.erase(current.earlier.begin());
            current.earlier.emplace_back(std::exchange(current.problem, problem), current.places);
            current.replay.reset();
            if (runKey() != before)
                current.places.clear();
            startRun();
        }
    } catch (const UserError& error) {
        current.mistake = error;
    }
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
    std::tie(current.problem, current.places) = current.earlier.back();
    current.earlier.pop_back();
    current.entered = current.problem->settings();
    current.mistake.reset();
    current.replay.reset();
    startRun();
    emit setupChanged();
}

void Workbench::rememberPlace()
{
    if (m_puzzle)
        desk().places[desk().view] = m_timeline.place();
}

void Workbench::startRun()
{
    if (desk().replay)
        m_timeline.load(desk().replay, View::Answer);
    else
        m_timeline.load(desk().problem, desk().view);
    if (const Place place = desk().places[desk().view]; place != Place())
        m_timeline.seek(place);
    emit bookmarksChanged();
}

Workbench::RunKey Workbench::runKey() const
{
    // Notation and limits don't change which step is which.
    Settings settings = desk().problem->settings();
    for (const Option& option : m_puzzle->options) {
        if (option.group == Option::Group::Notation || option.group == Option::Group::Limit)
            settings.erase(option.name);
    }
    return {m_puzzle, std::move(settings), m_timeline.countsMoves(),
            desk().replay ? desk().replay->hash() : 0};
}

const Bookmarks& Workbench::bookmarks() const
{
    static const Bookmarks none;
    const auto found = m_bookmarks.empty() ? m_bookmarks.end() : m_bookmarks.find(runKey());
    return found == m_bookmarks.end() ? none : found->second;
}

void Workbench::setBookmark(Step step, const QString& note)
{
    m_bookmarks[runKey()][step] = note;
    emit bookmarksChanged();
}

void Workbench::removeBookmark(Step step)
{
    m_bookmarks[runKey()].erase(step);
    emit bookmarksChanged();
}

} // namespace puzzlescope::ui
