#pragma once

#include "core/hanoi/recursion.h"

namespace puzzlescope::hanoi {

struct HanoiMoment : Moment {
    SetupPtr setup;
    Position position;
    /// The move that led here. Disk 0 if none did.
    Move move;
    /// Null in a search, where there is no answer yet.
    CallGraphPtr calls;
    CallGraph::Frames frames;
};

} // namespace puzzlescope::hanoi
