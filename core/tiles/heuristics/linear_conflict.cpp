#include "core/tiles/heuristics/linear_conflict.h"

#include <bit>

namespace puzzlescope::tiles {

template <class TileAt>
std::uint32_t LinearConflictHeuristic::blockers(Line line, TileAt tileAt) const
{
    // The tiles that can stay are a longest rising run of their goal places.
    std::array<int, longestSide> lastOfRun;
    std::array<std::uint32_t, longestSide> run;
    int longest = 0;
    std::uint32_t members = 0;
    for (int place = 0; place < (line.isRow ? m_size.columns : m_size.rows); ++place) {
        const auto& home =
            m_homes[tileAt(line.isRow ? m_size.cellAt(place, line.index) : m_size.cellAt(line.index, place))];
        if (home[line.isRow ? 1 : 0] != line.index)
            continue;
        const int goalPlace = home[line.isRow ? 0 : 1];
        int length = longest;
        while (length > 0 && lastOfRun[length - 1] > goalPlace)
            --length;
        lastOfRun[length] = goalPlace;
        run[length] = (length > 0 ? run[length - 1] : 0) | 1U << place;
        longest = std::max(longest, length + 1);
        members |= 1U << place;
    }
    return longest == 0 ? 0 : members & ~run[longest - 1];
}

std::vector<Cost> LinearConflictHeuristic::shares(const Board& board) const
{
    std::vector<Cost> parts = m_manhattan.shares(board);
    for (const bool isRow : {true, false}) {
        for (int index = 0; index < (isRow ? m_size.rows : m_size.columns); ++index) {
            for (std::uint32_t bits = blockers({isRow, index}, [&](int cell) { return board[cell]; });
                 bits != 0; bits &= bits - 1) {
                const int place = std::countr_zero(bits);
                parts[isRow ? m_size.cellAt(place, index) : m_size.cellAt(index, place)] += 2 * oneMove;
            }
        }
    }
    return parts;
}

Cost LinearConflictHeuristic::afterSlide(const Board& board, int to, Cost before) const
{
    // Only the tile's own goal line can change, and only if the tile has crossed into it or out of it.
    const int from = board.blank();
    const bool isRow = std::abs(from - to) > 1;
    const Line line{isRow, m_homes[board[to]][isRow ? 1 : 0]};
    const Cost h = m_manhattan.afterSlide(board, to, before);
    const auto lineOf = [&](int cell) { return isRow ? m_size.rowOf(cell) : m_size.columnOf(cell); };
    if (lineOf(from) != line.index && lineOf(to) != line.index)
        return h;
    const int now = std::popcount(blockers(line, [&](int cell) { return board[cell]; }));
    const int earlier = std::popcount(blockers(line, [&](int cell) {
        return board[cell == from ? to : cell == to ? from : cell];
    }));
    return h + static_cast<Cost>(2 * now) * oneMove - static_cast<Cost>(2 * earlier) * oneMove;
}

} // namespace puzzlescope::tiles
