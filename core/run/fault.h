#pragma once

#include "core/run/search_tree.h"

#include <array>

namespace puzzlescope {

/// A line of a log, to be quoted.
struct Quotation {
    /// The line's number from 1, or 0 if there is no line.
    std::uint64_t line = 0;
    std::string text;
};

/// The g, h and f that a log gives for a position, in that order.
using Scores = std::array<std::optional<float>, 3>;

inline bool hasAnyScore(const Scores& scores)
{
    return scores[0] || scores[1] || scores[2];
}

/// A position that a log shows. It need not be a possible one.
struct WrittenPosition {
    PositionCode cells;
    std::uint64_t firstLine = 0;
    std::uint64_t lastLine = 0;
    Scores scores;
};

/// The steps of a search as they were read from a log, in the puzzle's own coding.
struct TracedSteps {
    /// The steps of a search that is traced by the positions that it visits.
    std::vector<WrittenPosition> positions;
    /// The steps of a search that is traced by its pushes and pops.
    std::vector<std::uint32_t> actions;
};

/// The first thing that is wrong in a student's work.
struct Fault {
    /// A move or a step.
    struct Action {
        std::string text;
        std::optional<std::uint32_t> move;
        /// The position that is expanded. Empty for any other action.
        PositionCode position;
        /// The scores of the position, such as "g=2 h=5".
        std::string scores;
    };

    /// The step that goes wrong, counted from 1.
    Step step = 0;
    Quotation where;
    Message reason;
    Action made;
    /// The actions that would have been right at that step.
    std::vector<Action> expected;
    /// Set for a push that the puzzle's rules forbid, whatever the algorithm.
    bool breaksRule = false;
};

} // namespace puzzlescope
