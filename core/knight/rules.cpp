#include "core/knight/rules.h"

#include <cstdlib>

namespace puzzlescope::knight {

bool isJump(GridSize size, Square from, Square to)
{
    return std::abs((size.columnOf(from) - size.columnOf(to)) * (size.rowOf(from) - size.rowOf(to))) == 2;
}

std::optional<Square> landing(GridSize size, Square from, Jump jump)
{
    const int column = size.columnOf(from) + jump.right;
    const int row = size.rowOf(from) + jump.up;
    if (!size.contains(column, row))
        return std::nullopt;
    return size.cellAt(column, row);
}

Path::Path(GridSize size, Square start) : m_size(size), m_squares{start}, m_visitNumber(size.cells())
{
    m_visitNumber[start] = 1;
}

std::optional<Message> Path::apply(Square to)
{
    if (to < 0 || to >= m_size.cells())
        return message("Knight", "That square is off the board.");
    if (!isJump(m_size, m_squares.back(), to))
        return message("Knight", "A knight jumps two squares one way and one square across.");
    if (m_visitNumber[to] != 0)
        return message("Knight", "The knight has been on that square already.");
    m_squares.push_back(to);
    m_visitNumber[to] = static_cast<std::uint32_t>(m_squares.size());
    return std::nullopt;
}

} // namespace puzzlescope::knight
