#pragma once

#include "core/run/problem.h"
#include "core/tiles/heuristic.h"
#include "core/tiles/notation.h"

namespace puzzlescope::tiles {

struct Setup {
    Board start;
    Board goal;
    bool searchAnyway = false;
    Directions directions = Directions::Tile;
    DirectionOrder order = standardOrder;
    /// The algorithm sets its `order`.
    search::Policy policy;
    Limits limits;

    static std::vector<Option> options();
    static Setup read(SettingsReader& reader, const AlgorithmInfo& algorithm);
};

using SetupPtr = std::shared_ptr<const Setup>;

/// The option "size", if given.
std::optional<GridSize> givenSize(const Settings& settings);

} // namespace puzzlescope::tiles
