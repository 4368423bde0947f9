#pragma once

#include "core/tiles/setup.h"

namespace puzzlescope::tiles {

using TilesAlgorithm = Algorithm<Setup>;

TilesAlgorithm bfsAlgorithm();
TilesAlgorithm dfsAlgorithm();
TilesAlgorithm amanAlgorithm();
TilesAlgorithm aeucAlgorithm();
TilesAlgorithm amisAlgorithm();
TilesAlgorithm hillAlgorithm();
TilesAlgorithm strictHillAlgorithm();
TilesAlgorithm iddfsAlgorithm();
TilesAlgorithm greedyAlgorithm();
TilesAlgorithm astarAlgorithm();
TilesAlgorithm idaAlgorithm();
TilesAlgorithm rowsAlgorithm();

/// A shortest answer if a short search finds one, and otherwise a good one.
TilesAlgorithm bestEffortAlgorithm();

} // namespace puzzlescope::tiles
