#pragma once

#include "core/search/policy.h"
#include "core/tiles/board.h"

namespace puzzlescope::tiles {

using search::Cost;
using search::oneMove;

enum class Metric { Misplaced, Euclidean, Manhattan };

/// Returns the goal column and the goal row of each tile. The blank has -1 for both, so it belongs to no
/// line.
std::vector<std::array<int, 2>> homesOf(const Board& goal);

/// An estimate of the cost from a board to one goal. Immutable.
class Heuristic {
public:
    virtual ~Heuristic() = default;

    /// What each cell's tile adds to the estimate. Empty if it is no sum of such parts.
    virtual std::vector<Cost> shares(const Board& board) const = 0;
    virtual Cost estimate(const Board& board) const;
    /// The estimate for a board on which `tile` has just slid into the cell `to`, from where the blank now
    /// is.
    virtual Cost afterSlide(const Board& board, int to, Cost before) const;
};

using HeuristicPtr = std::shared_ptr<const Heuristic>;

/// A sum over the tiles of a measure of the way from each to its goal cell.
class DistanceHeuristic : public Heuristic {
public:
    DistanceHeuristic(Metric metric, const Board& goal);

    std::vector<Cost> shares(const Board& board) const override;
    Cost estimate(const Board& board) const override;
    Cost afterSlide(const Board& board, int to, Cost before) const override;

private:
    struct Point {
        int column;
        int row;
    };
    Cost distance(Tile tile, int cell) const;

    int m_columns;
    std::vector<Point> m_cellPoints;
    std::vector<Point> m_goalPoints;
    /// The distances, indexed by rows apart and then by columns apart.
    std::vector<Cost> m_distances;
};

} // namespace puzzlescope::tiles
