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

} // namespace puzzlescope::tiles
