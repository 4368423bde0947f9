#pragma once

#include "core/run/limits.h"
#include "core/tiles/heuristic.h"

namespace puzzlescope::tiles {

/// A heuristic's line in the registry.
struct HeuristicEntry {
    enum Promise { MayOverestimate, Admissible };

    std::string_view name;
    Message title;
    /// Only an admissible one makes an answer `optimal`.
    Promise promise;
    /// May take long, to build tables.
    HeuristicPtr (*make)(const Board& goal, const Limits& limits, Control& control);
    bool usesTables = false;
};

/// There must be one of that name.
const HeuristicEntry& findHeuristic(std::string_view name);
const Option& heuristicOption();

} // namespace puzzlescope::tiles
