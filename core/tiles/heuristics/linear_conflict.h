#pragma once

#include "core/tiles/heuristics/heuristic.h"

namespace puzzlescope::tiles {

/// Manhattan distance, plus two moves for each tile that must leave its goal row or column to let
/// others there pass. It counts the fewest such tiles, not the pairs, so that it never overestimates.
class LinearConflictHeuristic final : public Heuristic {
public:
    explicit LinearConflictHeuristic(const Board& goal)
        : m_size(goal.size()), m_homes(homesOf(goal)), m_manhattan(Metric::Manhattan, goal)
    {
    }

    std::vector<Cost> shares(const Board& board) const override;
    Cost afterSlide(const Board& board, int to, Cost before) const override;

private:
    struct Line {
        bool isRow;
        int index;
    };

    /// One bit for each place in the line whose tile has to step aside. `tileAt` gives a cell's tile.
    template <class TileAt>
    std::uint32_t blockers(Line line, TileAt tileAt) const;

    GridSize m_size;
    /// Each tile's goal column and goal row. The blank has neither.
    std::vector<std::array<int, 2>> m_homes;
    DistanceHeuristic m_manhattan;
};

} // namespace puzzlescope::tiles
