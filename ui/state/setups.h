#pragma once

#include "core/run/attempt.h"

#include <QObject>

namespace puzzlescope::ui {

/// What has been chosen for one puzzle.
struct PuzzleSetup {
    ProblemPtr problem;
    View view = View::Search;
    /// Somebody's own moves, to be watched instead of the algorithm's.
    AttemptPtr attempt;
    /// The algorithms of a race. With none, the puzzle's usual ones race.
    std::vector<std::string> racers;
};

/// Each puzzle's set-up with its history, and which puzzle is showing. Forms and stages edit it.
class Setups : public QObject {
    Q_OBJECT

public:
    enum class Change { Edited, Recalled };

    Setups();

    const Puzzle& puzzle() const { return *m_puzzle; }
    /// The last good set-up.
    const PuzzleSetup& current() const { return state().setup; }
    const ProblemPtr& problem() const { return current().problem; }
    /// The current settings, overlaid with whatever has been entered since and can't run yet.
    Settings settings() const;
    /// Why what has been entered can't run.
    const std::optional<UserError>& mistake() const { return state().mistake; }

    void choosePuzzle(const Puzzle& puzzle);
    /// Replaces a puzzle's set-up, and shows that puzzle. `alsoUndo` is called if this is undone.
    void replace(PuzzleSetup setup, std::function<void()> alsoUndo = {});
    /// Sets the puzzle's initial set-up.
    void preset(PuzzleSetup setup);
    /// Changes some options. An empty value returns an option to its default.
    void edit(const Settings& changes);
    void applyFix(const SuggestedFix& fix);
    void setView(View view);
    /// Chooses the racers, or throws UserError and changes nothing.
    void setRacers(std::vector<std::string> racers);
    void closeAttempt();

    /// Goes back to the current puzzle's last set-up.
    void undo();
    void forgetHistory();
    bool canUndo() const { return !state().earlier.empty(); }

    /// Guards the set-up from a stray click, as a lesson needs.
    void setGuarded(bool guarded) { m_guarded = guarded; }
    /// Whether a click or a drag on a picture may edit the set-up. If not, it emits pointerRefused().
    bool admitsPointer();

signals:
    void leavingPuzzle();
    /// Emitted when the set-up makes a new run, just before changed().
    void runChanged(puzzlescope::ui::Setups::Change change);
    /// Emitted on every edit, including one that leaves the set-up invalid.
    void changed();
    void pointerRefused();
    /// Any form or notice may emit this, to open a panel or a dialog of the current puzzle.
    void toolWanted(const std::string& name);

private:
    struct Earlier {
        PuzzleSetup setup;
        std::function<void()> alsoUndo;
    };
    struct PuzzleState {
        PuzzleSetup setup;
        Settings entered;
        std::optional<UserError> mistake;
        std::vector<Earlier> earlier;

        void take(PuzzleSetup fresh);
        void keepForUndo(std::function<void()> alsoUndo = {});
    };

    const PuzzleState& state() const { return m_states.at(m_puzzle); }
    PuzzleState& state() { return m_states.at(m_puzzle); }
    void emitChange(Change change, const Puzzle& puzzle);

    const Puzzle* m_puzzle;
    std::map<const Puzzle*, PuzzleState> m_states;
    bool m_guarded = false;
};

} // namespace puzzlescope::ui
