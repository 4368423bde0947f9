#include "core/tiles/goals.h"

#include <numeric>

namespace puzzlescope::tiles {
namespace {

Board snailGoal(GridSize size)
{
    constexpr DirectionOrder clockwise{Direction::Right, Direction::Down, Direction::Left, Direction::Up};
    std::vector<Tile> tiles(size.cells());
    int cell = 0;
    std::size_t turns = 0;
    for (int tile = 1; tile < size.cells(); ++tile) {
        tiles[cell] = static_cast<Tile>(tile);
        const int ahead = neighbour(size, cell, clockwise[turns % 4]);
        cell = ahead >= 0 && tiles[ahead] == 0 ? ahead : neighbour(size, cell, clockwise[++turns % 4]);
    }
    return {size, std::move(tiles)};
}

/// Pairs of tiles that stand in the wrong order, reading row by row.
int inversions(const Board& board)
{
    int count = 0;
    for (int later = 1; later < board.size().cells(); ++later) {
        for (int earlier = 0; earlier < later && board[later] != 0; ++earlier)
            count += board[earlier] > board[later] ? 1 : 0;
    }
    return count;
}

int blankRow(const Board& board)
{
    return board.size().rowOf(board.blank()) + 1;
}

/// A move up or down carries a tile past (columns − 1) others, and no other move changes the order.
int parity(const Board& board)
{
    return (inversions(board) + (board.size().columns % 2 == 0 ? blankRow(board) : 0)) % 2;
}

} // namespace

std::vector<Choice> standardGoals()
{
    return {{"blank-last", message("Tiles", "Blank last")},
            {"blank-first", message("Tiles", "Blank first")},
            {"snail", message("Tiles", "Snail")}};
}

std::optional<Board> standardGoal(std::string_view name, GridSize size)
{
    if (name == "snail")
        return snailGoal(size);
    if (name != "blank-first" && name != "blank-last")
        return std::nullopt;
    std::vector<Tile> tiles(size.cells());
    std::iota(tiles.begin(), tiles.end(), Tile{0});
    if (name == "blank-last")
        std::rotate(tiles.begin(), tiles.begin() + 1, tiles.end());
    return Board(size, std::move(tiles));
}

bool canReach(const Board& start, const Board& goal)
{
    return parity(start) == parity(goal);
}

std::vector<Choice> reachableGoals(const Board& start)
{
    std::vector<Choice> goals = standardGoals();
    std::erase_if(
        goals, [&](const Choice& goal) { return !canReach(start, *standardGoal(goal.value, start.size())); });
    return goals;
}

Result unsolvableByParity(const Board& start, const Board& goal)
{
    Result result{.outcome = Outcome::Unsolvable};
    result.reason =
        (start.size().columns % 2 == 1
             ? message("Tiles",
                       "The number of inversions (pairs of tiles out of order) is %1 at the start and %2 "
                       "in the goal, and on a board of odd width no move changes it between odd and even.")
             : message("Tiles",
                       "The number of inversions (pairs of tiles out of order) plus the blank's row is "
                       "%1 + %3 at the start and %2 + %4 in the goal, and on a board of even width no "
                       "move changes that sum between odd and even."))
            .arg(inversions(start))
            .arg(inversions(goal))
            .arg(blankRow(start))
            .arg(blankRow(goal));
    for (const Choice& other : reachableGoals(start))
        result.reason =
            sentences(result.reason, message("Tiles", "The goal %1 can be reached.").arg(other.value));
    return result;
}

Board shuffled(const Board& other, std::mt19937_64& random)
{
    Board board = other;
    // std::shuffle differs between standard libraries. Throwing away half the draws keeps the rest uniform.
    while (board == other || !canReach(board, other)) {
        for (int cell = board.size().cells() - 1; cell > 0; --cell)
            board.swapCells(cell, static_cast<int>(random() % static_cast<std::uint64_t>(cell + 1)));
    }
    return board;
}

} // namespace puzzlescope::tiles
