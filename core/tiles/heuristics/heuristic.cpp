#include "core/tiles/heuristics/heuristic.h"

#include <cmath>
#include <numeric>

namespace puzzlescope::tiles {
namespace {

/// Rounds the root of the square-free part only, so that sums that are equal on paper, such as
/// √8 and √2 + √2, are equal here.
Cost fixedPointRoot(int square)
{
    Cost factor = 1;
    for (int divisor = 2; divisor * divisor <= square; ++divisor) {
        for (; square % (divisor * divisor) == 0; square /= divisor * divisor)
            factor *= static_cast<Cost>(divisor);
    }
    return factor * static_cast<Cost>(std::sqrt(square) * oneMove);
}

} // namespace

std::vector<std::array<int, 2>> homesOf(const Board& goal)
{
    std::vector<std::array<int, 2>> homes;
    for (const int cell : goal.cellsByTile())
        homes.push_back({goal.size().columnOf(cell), goal.size().rowOf(cell)});
    homes[0] = {-1, -1};
    return homes;
}

Cost Heuristic::estimate(const Board& board) const
{
    const std::vector<Cost> parts = shares(board);
    return std::accumulate(parts.begin(), parts.end(), Cost{0});
}

Cost Heuristic::afterSlide(const Board& board, int /*to*/, Cost /*before*/) const
{
    return estimate(board);
}

DistanceHeuristic::DistanceHeuristic(Metric metric, const Board& goal)
    : m_columns(goal.size().columns), m_goalPoints(goal.tiles().size())
{
    const GridSize size = goal.size();
    for (int cell = 0; cell < size.cells(); ++cell) {
        const Point point{size.columnOf(cell), size.rowOf(cell)};
        m_cellPoints.push_back(point);
        m_goalPoints[goal[cell]] = point;
        if (metric == Metric::Misplaced)
            m_distances.push_back(cell == 0 ? 0 : oneMove);
        else if (metric == Metric::Euclidean)
            m_distances.push_back(fixedPointRoot(point.column * point.column + point.row * point.row));
        else
            m_distances.push_back(static_cast<Cost>(point.column + point.row) * oneMove);
    }
}

Cost DistanceHeuristic::distance(Tile tile, int cell) const
{
    const Point from = m_cellPoints[cell];
    const Point to = m_goalPoints[tile];
    return m_distances[std::abs(from.row - to.row) * m_columns + std::abs(from.column - to.column)];
}

std::vector<Cost> DistanceHeuristic::shares(const Board& board) const
{
    std::vector<Cost> parts(board.tiles().size());
    for (int cell = 0; cell < board.size().cells(); ++cell)
        parts[cell] = board[cell] == 0 ? 0 : distance(board[cell], cell);
    return parts;
}

Cost DistanceHeuristic::estimate(const Board& board) const
{
    Cost sum = 0;
    for (int cell = 0, cells = board.size().cells(); cell < cells; ++cell)
        sum += board[cell] == 0 ? 0 : distance(board[cell], cell);
    return sum;
}

Cost DistanceHeuristic::afterSlide(const Board& board, int to, Cost before) const
{
    return before - distance(board[to], board.blank()) + distance(board[to], to);
}

} // namespace puzzlescope::tiles
