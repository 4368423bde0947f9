#pragma once

#include "core/run/moment.h"
#include "core/tiles/setup.h"

namespace puzzlescope::tiles {

struct TilesMoment : Moment {
    TilesMoment(SetupPtr of, Board shown) : setup(std::move(of)), board(std::move(shown)) {}

    SetupPtr setup;
    Board board;
    /// The tile that this step slid, or 0.
    Tile slid = 0;
    /// Each cell's share of the heuristic. Empty where none is in use.
    std::vector<Cost> shares;
};

} // namespace puzzlescope::tiles
