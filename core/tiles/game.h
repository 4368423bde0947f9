#pragma once

#include "core/teach/game.h"
#include "core/tiles/moment.h"

namespace puzzlescope::tiles {

std::unique_ptr<Game> gameAt(const Moment& moment);
/// Empty if it is the goal.
Message shortfallOf(const Board& board, const Board& goal);

} // namespace puzzlescope::tiles
