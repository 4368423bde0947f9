#include "ui/state/setups.h"

#include "core/run/registry.h"
#include "core/teach/race.h"

namespace puzzlescope::ui {

void Setups::PuzzleState::take(PuzzleSetup fresh)
{
    setup = std::move(fresh);
    entered = setup.problem->settings();
    mistake.reset();
}

void Setups::PuzzleState::keepForUndo(std::function<void()> alsoUndo)
{
    constexpr std::size_t maxUndone = 100;
    if (earlier.size() == maxUndone)
        earlier.erase(earlier.begin());
    // Older entries drop their logs, which may take 64 MB each and are still in their files.
    for (Earlier& older : earlier)
        older.setup.attempt.reset();
    earlier.push_back({setup, std::move(alsoUndo)});
}

Setups::Setups() : m_puzzle(puzzles().front())
{
    for (const Puzzle* puzzle : puzzles())
        m_states[puzzle].take({puzzle->makeProblem(puzzle->example), puzzle->openingView});
}

Settings Setups::settings() const
{
    Settings settings = state().entered;
    settings.insert(problem()->settings().begin(), problem()->settings().end());
    return settings;
}

void Setups::emitChange(Change change, const Puzzle& puzzle)
{
    if (m_puzzle != &puzzle)
        emit leavingPuzzle();
    m_puzzle = &puzzle;
    emit runChanged(change);
    emit changed();
}

void Setups::choosePuzzle(const Puzzle& puzzle)
{
    if (m_puzzle != &puzzle)
        emitChange(Change::Recalled, puzzle);
}

void Setups::replace(PuzzleSetup setup, std::function<void()> alsoUndo)
{
    const Puzzle& puzzle = setup.problem->puzzle();
    PuzzleState& replaced = m_states.at(&puzzle);
    if (replaced.setup.problem != setup.problem || alsoUndo)
        replaced.keepForUndo(std::move(alsoUndo));
    replaced.take(std::move(setup));
    emitChange(Change::Recalled, puzzle);
}

void Setups::preset(PuzzleSetup setup)
{
    const Puzzle& puzzle = setup.problem->puzzle();
    m_states.at(&puzzle).take(std::move(setup));
    if (m_puzzle == &puzzle)
        emitChange(Change::Recalled, puzzle);
}

void Setups::edit(const Settings& changes)
{
    PuzzleState& edited = state();
    if (const auto algorithm = changes.find("algorithm"); algorithm != changes.end())
        edited.entered = m_puzzle->withAlgorithm(edited.entered, algorithm->second);
    for (const auto& [name, value] : changes) {
        if (value.empty())
            edited.entered.erase(name);
        else
            edited.entered[name] = value;
    }
    // Options stay entered while another algorithm is chosen, ready for the next that takes them.
    const Settings applied = m_puzzle->applicable(edited.entered);
    ProblemPtr fresh;
    try {
        fresh = m_puzzle->makeProblem(applied);
        edited.mistake.reset();
    } catch (const UserError& error) {
        edited.mistake = error;
        emit changed();
        return;
    }
    for (auto& [name, value] : edited.entered) {
        if (const auto standard = fresh->settings().find(name);
            standard != fresh->settings().end() && applied.contains(name))
            value = standard->second;
    }
    if (fresh->settings() == problem()->settings()) {
        emit changed();
        return;
    }
    edited.keepForUndo();
    edited.setup.problem = std::move(fresh);
    edited.setup.attempt.reset();
    emitChange(Change::Edited, *m_puzzle);
}

void Setups::applyFix(const SuggestedFix& fix)
{
    // The fix is for the run on the stage, not for what has been typed since.
    if (mistake())
        state().entered = problem()->settings();
    edit(fix.changes);
    setView(fix.view.value_or(current().view));
}

void Setups::setView(View view)
{
    if (std::exchange(state().setup.view, view) != view)
        emitChange(Change::Recalled, *m_puzzle);
}

void Setups::setRacers(std::vector<std::string> racers)
{
    const Race validated(problem(), racers);
    state().keepForUndo();
    state().setup.racers = std::move(racers);
    emitChange(Change::Edited, *m_puzzle);
}

void Setups::closeAttempt()
{
    state().setup.attempt.reset();
    emitChange(Change::Recalled, *m_puzzle);
}

void Setups::undo()
{
    if (!canUndo())
        return;
    Earlier earlier = std::move(state().earlier.back());
    state().earlier.pop_back();
    state().take(std::move(earlier.setup));
    if (earlier.alsoUndo)
        earlier.alsoUndo();
    emitChange(Change::Recalled, *m_puzzle);
}

void Setups::forgetHistory()
{
    state().earlier.clear();
    emit changed();
}

bool Setups::admitsPointer()
{
    if (m_guarded)
        emit pointerRefused();
    return !m_guarded;
}

} // namespace puzzlescope::ui
