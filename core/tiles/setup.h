#pragma once

#include "core/run/problem.h"
#include "core/tiles/heuristic.h"
#include "core/tiles/notation.h"
#include "core/tiles/tables/table_spec.h"

namespace puzzlescope::tiles {

struct Setup {
    Board start;
    Board goal;
    bool searchAnyway = false;
    Directions directions = Directions::Tile;
    DirectionOrder order = standardOrder;
    /// The algorithm sets its `order`.
    search::Policy policy;
    HeuristicKind heuristic = HeuristicKind::Manhattan;
    /// For unwatched solving. If empty, the large ones are used where they have been built.
    std::optional<TableKind> tables;
    /// Rules out any faster search than the one that can be watched.
    bool stepwise = false;
    Limits limits;

    static std::vector<Option> options();
    static Setup read(SettingsReader& reader, const AlgorithmInfo& algorithm);
};

using SetupPtr = std::shared_ptr<const Setup>;

/// The problem must be of this puzzle.
inline SetupPtr setupOf(const Problem& problem)
{
    return std::static_pointer_cast<const Setup>(problem.typedSetup());
}

/// The set-up's heuristic. Pattern databases are the compact ones, which may have to be built.
HeuristicPtr makeHeuristic(const Setup& setup, Control& control);
/// Throws UserError, blaming `option`, if the board is too large for pattern databases.
void requireTableSize(GridSize size, const std::string& option);

/// The option "size", if given.
std::optional<GridSize> givenSize(const Settings& settings);

} // namespace puzzlescope::tiles
