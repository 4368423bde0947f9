#pragma once

#include "core/tiles/setup.h"

namespace puzzlescope::tiles {

using TilesAlgorithm = Algorithm<Setup>;

#define ALGORITHM(entry) TilesAlgorithm entry();
#include "core/tiles/algorithms.def"
#undef ALGORITHM

/// A shortest answer if a short search finds one, and otherwise a good one.
TilesAlgorithm bestEffortAlgorithm();

} // namespace puzzlescope::tiles
