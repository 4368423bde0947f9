#pragma once

#include "core/grading/logs/state_space.h"
#include "core/grading/logs/written_log.h"

namespace puzzlescope {

/// The positions of an answer, without the task that may be stated or the search that may be printed first.
struct PositionPath {
    /// The positions in the order of the moves. The first need not be the start.
    std::vector<const WrittenPosition*> positions;
    /// How many positions of a search, or of earlier answers, come first.
    std::size_t searched = 0;
    /// Whether the log goes from the goal back to the start.
    bool isReversed = false;

    /// How many moves the positions make by themselves.
    std::size_t moveCount(const StateSpace& space) const
    {
        return positions.empty() ? 0 : positions.size() - (positions[0]->cells == space.start ? 1 : 0);
    }
};

/// A position that belongs to neither the task, a search nor the answer is left over in `log`.
PositionPath findPositionPath(WrittenLog& log, const std::shared_ptr<const StateSpace>& space);

} // namespace puzzlescope
