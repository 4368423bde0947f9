#pragma once

#include "core/hanoi/moment.h"
#include "core/teach/game.h"

namespace puzzlescope::hanoi {

std::unique_ptr<Game> gameAt(const Moment& moment);
/// Empty if it is the goal.
Message shortfallOf(const Position& position, const Position& goal);

} // namespace puzzlescope::hanoi
