#pragma once

#include "core/tiles/heuristics/heuristic.h"

// The rule that a move costs the number on its tile, and the heuristics that are weighted for it.
namespace puzzlescope::tiles {

/// On a larger board, a weighted estimate could overflow a Cost.
inline constexpr int maxCellsWithCosts = 64;

MoveCosts tileCosts();

/// Each tile's distance from its goal cell, times its number.
class WeightedDistance final : public Heuristic {
public:
    WeightedDistance(Metric metric, const Board& goal) : m_plain(metric, goal) {}

    std::vector<Cost> shares(const Board& board) const override;
    Cost afterSlide(const Board& board, int to, Cost before) const override;

private:
    DistanceHeuristic m_plain;
};

/// Weighted Manhattan distance, plus two moves for each tile that must leave its goal row or column to let
/// others pass. It charges the cheapest such tiles, which may not be the fewest.
class WeightedLinearConflict final : public Heuristic {
public:
    explicit WeightedLinearConflict(const Board& goal)
        : m_manhattan(Metric::Manhattan, goal), m_homes(homesOf(goal))
    {
    }

    std::vector<Cost> shares(const Board& board) const override;

private:
    void chargeBlockers(const Board& board, bool isRow, int line, std::vector<Cost>& shares) const;

    WeightedDistance m_manhattan;
    /// Each tile's goal column and goal row. The blank has neither.
    std::vector<std::array<int, 2>> m_homes;
};

} // namespace puzzlescope::tiles
