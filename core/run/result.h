#pragma once

#include "core/base/step.h"
#include "core/run/move_costs.h"
#include "core/run/options.h"

#include <memory>
#include <utility>

namespace puzzlescope {

/// Whether a run shows every step of the algorithm, or only the moves of its answer.
enum class View { Search, Answer };

enum class Outcome { Solved, Unsolvable, Stuck, Limit };

struct Stats {
    Step steps = 0;
    double seconds = 0;
    std::optional<std::uint64_t> expanded;
    std::optional<std::uint64_t> generated;
    std::optional<std::uint64_t> maxFrontier;
    std::optional<std::uint64_t> backtracks;
    /// What the search's own data takes at its end, without any tables.
    std::optional<std::uint64_t> bytes;
    /// The bound that a deepening search had reached.
    std::optional<std::uint64_t> bound;
};

/// A change of set-up that is worth trying after a run that did not solve its puzzle.
struct SuggestedFix {
    Message label;
    Settings changes;
    /// The view that shows its point, if only one does.
    std::optional<View> view;
};

/// Moves in the puzzle's own coding.
using MoveList = std::vector<std::uint32_t>;

/// How a run ended. Cheap to copy, and safe to share between threads.
struct Result {
    Outcome outcome = Outcome::Limit;
    Message reason;
    /// Whether the algorithm guarantees that no answer costs less.
    bool optimal = false;
    /// No answer costs less than this. It is set only for an answer that is not `optimal`, and only where it
    /// is known.
    std::optional<Step> lowerBound;
    /// The length of the answer or, when stuck, of the way there.
    Step moveCount = 0;
    /// The moves are null where there are none, or where they are computed on demand.
    std::shared_ptr<const MoveList> moves;
    Stats stats;
    /// False if the stats count the work of a faster search than the one that can be watched.
    bool stepsAsWatched = true;
    /// Names the algorithm that gave the answer, where `auto` could only choose while solving.
    std::string algorithm;

    void setMoves(MoveList list)
    {
        moveCount = list.size();
        moves = std::make_shared<const MoveList>(std::move(list));
    }
};

} // namespace puzzlescope
