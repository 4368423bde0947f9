#pragma once

#include "core/knight/obstacle.h"
#include "core/knight/setup.h"
#include "core/run/moment.h"

namespace puzzlescope::knight {

/// A jump that the search could make from the knight's square.
struct Candidate {
    Square square = 0;
    bool tried = false;
    /// Warnsdorff's count of onward jumps, or what the user's rule makes of it. Empty for a fixed order.
    std::optional<double> rank;

    bool operator==(const Candidate&) const = default;
};

/// What a backtracking search has done at one depth, which is a number of squares on the path.
struct DepthEffort {
    /// The pushes and pops of squares at this depth.
    Step steps = 0;
    /// The step of the latest push.
    Step pushedAt = 0;
};

struct KnightMoment : Moment {
    /// The moment's first count is of the `visited` squares.
    KnightMoment(SetupPtr of, Place at, std::size_t visited) : setup(std::move(of)), length(visited)
    {
        place = at;
        counts = {{message("Knight", "Squares"),
                   message("Knight", "%1 of %2").arg(length).arg(setup->size.cells())}};
    }

    SetupPtr setup;
    /// The first `length` squares of this path are visited. Null while the board is empty.
    std::shared_ptr<const Path> path;
    std::size_t length = 0;
    /// The square that this step took the knight back from.
    std::optional<Square> retreatedFrom;
    /// The jumps from the knight's square, in the order tried.
    std::vector<Candidate> candidates;
    /// How often each square has been visited. Empty on boards too large to keep count.
    std::vector<std::uint64_t> visits;
    /// The effort at each depth reached so far, from 1. It is empty on boards too large to keep count.
    std::vector<DepthEffort> effort;
    /// The lower left square and the size of the block that a construction is working on.
    std::optional<std::pair<Square, GridSize>> block;
    Obstacle::Picture proof = Obstacle::Picture::None;

    /// Returns a square's place in the path from 1, or 0 if it has not been visited.
    std::uint32_t visitNumber(Square square) const
    {
        const std::uint32_t number = path ? path->visitNumber(square) : 0;
        return number <= length ? number : 0;
    }
    Square knight() const { return length == 0 ? setup->start : path->squares()[length - 1]; }
};

} // namespace puzzlescope::knight
