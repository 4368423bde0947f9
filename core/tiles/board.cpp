#include "core/tiles/board.h"

#include <algorithm>

namespace puzzlescope::tiles {

int neighbour(GridSize size, int cell, Direction direction)
{
    switch (direction) {
    case Direction::Up:
        return cell >= size.columns ? cell - size.columns : -1;
    case Direction::Down:
        return cell + size.columns < size.cells() ? cell + size.columns : -1;
    case Direction::Left:
        return size.columnOf(cell) > 0 ? cell - 1 : -1;
    case Direction::Right:
        break;
    }
    return size.columnOf(cell) + 1 < size.columns ? cell + 1 : -1;
}

std::vector<int> neighboursInOrder(GridSize size, int cell, const DirectionOrder& order)
{
    std::vector<int> cells;
    for (const Direction direction : order) {
        if (const int next = neighbour(size, cell, direction); next >= 0)
            cells.push_back(next);
    }
    return cells;
}

Board::Board(GridSize size, std::vector<Tile> tiles)
    : m_size(size), m_tiles(std::move(tiles)),
      m_blank(static_cast<int>(std::ranges::find(m_tiles, 0) - m_tiles.begin()))
{
}

std::vector<int> Board::cellsByTile() const
{
    std::vector<int> cells(m_tiles.size());
    for (int cell = 0; cell < m_size.cells(); ++cell)
        cells[m_tiles[cell]] = cell;
    return cells;
}

std::optional<Direction> Board::directionTo(Tile tile) const
{
    for (const Direction direction : standardOrder) {
        if (const int cell = neighbour(m_size, m_blank, direction); cell >= 0 && m_tiles[cell] == tile)
            return direction;
    }
    return std::nullopt;
}

std::optional<Message> Board::apply(Tile tile)
{
    if (tile == 0 || tile >= m_tiles.size())
        return message("Tiles", "There is no tile %1.").arg(std::to_string(tile));
    const auto direction = directionTo(tile);
    if (!direction)
        return message("Tiles", "Tile %1 is not next to the blank.").arg(std::to_string(tile));
    slideFrom(neighbour(m_size, m_blank, *direction));
    return std::nullopt;
}

void Board::swapCells(int a, int b)
{
    std::swap(m_tiles[a], m_tiles[b]);
    m_blank = m_blank == a ? b : m_blank == b ? a : m_blank;
}

} // namespace puzzlescope::tiles
