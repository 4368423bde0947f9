#pragma once

#include "core/tiles/audit/distance_table.h"

namespace puzzlescope::tiles {

/// What a heuristic gives for a board that it has no value for, as a file of values may not.
inline constexpr Cost noEstimate = UINT32_MAX;

/// A heuristic held against true distances.
struct Audit {
    struct Witness {
        Board board;
        Cost h = 0;
        /// A cheapest answer, and its cost.
        MoveList way;
        Step distance = 0;
    };

    /// A start from which A* gives a dearer answer than it should.
    struct Detour {
        Witness start;
        Step length = 0;
        Step cost = 0;
    };

    struct Rival {
        const HeuristicEntry* entry = nullptr;
        /// Whether the audited one is anywhere higher, and anywhere lower.
        bool isBeaten = false;
        bool wins = false;
    };

    /// The boards at one distance that have about the same h.
    struct Dot {
        Witness example;
        std::uint64_t boards = 0;
    };

    MoveCosts costs;
    std::uint64_t boards = 0;
    bool isExhaustive = false;
    /// If the boards are a sample, it has every board that is this near the goal.
    std::optional<Step> radius;
    double mean = 0;
    double meanDistance = 0;
    std::uint64_t overestimates = 0;
    /// Directed moves along which h falls by more than their cost.
    std::uint64_t inconsistentMoves = 0;
    /// Each example is one of those nearest to the goal.
    std::optional<Witness> counterexample;
    std::optional<std::pair<Witness, Witness>> fall;
    std::optional<Detour> detour;
    std::vector<Rival> rivals;
    std::vector<Dot> dots;
};

/// Throws UserError if a formula has no value on some board.
Audit audit(const HeuristicPtr& heuristic, const DistanceTable& distanceTable, const Limits& limits,
            ProgressMonitor& monitor);
/// Audits a heuristic that is given by its name or as a formula.
Audit audit(std::string_view heuristic, const Board& goal, MoveCosts costs, const Limits& limits,
            ProgressMonitor& monitor);

/// Whether the heuristic has a value on every board of the table, and none that is too high.
bool neverOverestimates(const Heuristic& heuristic, const DistanceTable& distanceTable,
                        ProgressMonitor& monitor);

} // namespace puzzlescope::tiles
