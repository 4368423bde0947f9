#pragma once

#include "core/hanoi/recursion.h"

namespace puzzlescope::hanoi {

struct HanoiMoment : Moment {
    HanoiMoment(SetupPtr of, Position shown) : setup(std::move(of)), position(std::move(shown)) {}

    SetupPtr setup;
    Position position;
    /// The move that led here. Disk 0 if none did.
    Move move;
    /// The answer, if a recursion gives it, with its stack.
    CallGraphPtr calls;
    CallGraph::Frames frames;
    /// The answer, if a search found it.
    std::shared_ptr<const MoveList> listedMoves;
};

} // namespace puzzlescope::hanoi
