#include "core/knight/algorithms/backtracker.h"

#include <bit>
#include <tuple>

namespace puzzlescope::knight {

Backtracker::Backtracker(SetupPtr setup, Strategy strategy)
    : m_setup(std::move(setup)), m_strategy(strategy), m_squares(m_setup->size.cells()),
      m_pitch(m_setup->size.columns + 4), m_free(static_cast<std::size_t>(m_pitch) * (m_setup->size.rows + 4))
{
    for (std::size_t jump = 0; jump < m_offsets.size(); ++jump)
        m_offsets[jump] = m_setup->jumps[jump].up * m_pitch + m_setup->jumps[jump].right;
    for (int row = 0; row < m_setup->size.rows; ++row)
        std::fill_n(m_free.begin() + cellOf(m_setup->size.cellAt(0, row)), m_setup->size.columns, 1);
}

Backtracker::Cell Backtracker::cellOf(Square square) const
{
    return (m_setup->size.rowOf(square) + 2) * m_pitch + m_setup->size.columnOf(square) + 2;
}

Square Backtracker::squareOf(Cell cell) const
{
    return m_setup->size.cellAt(cell % m_pitch - 2, cell / m_pitch - 2);
}

double Backtracker::rankOf(Cell cell) const
{
    int count = 0;
    for (const int offset : m_offsets)
        count += m_free[cell + offset];
    return m_setup->rank ? m_setup->rank->of(squareOf(cell), count) : count;
}

Backtracker::JumpList Backtracker::jumpsByWarnsdorff(Cell cell) const
{
    const auto tieRank = [this](Cell target, int jump) -> int {
        if (m_strategy.tieBreak != TieBreak::FarFromCentre)
            return m_strategy.tieBreak == TieBreak::First ? jump : -jump;
        const int across = 2 * (target % m_pitch - 2) - (m_setup->size.columns - 1);
        const int up = 2 * (target / m_pitch - 2) - (m_setup->size.rows - 1);
        return -(across * across + up * up);
    };
    using Ranked = std::tuple<double, int, int>;
    std::array<Ranked, 8> ranked{};
    std::size_t count = 0;
    for (int jump = 0; jump < 8; ++jump) {
        const Cell target = cell + m_offsets[jump];
        if (m_free[target] == 0)
            continue;
        const Ranked entry{rankOf(target), tieRank(target, jump), jump};
        std::size_t at = count++;
        for (; at > 0 && entry < ranked[at - 1]; --at)
            ranked[at] = ranked[at - 1];
        ranked[at] = entry;
    }
    JumpList list = noJumps;
    while (count > 0)
        list = list << 3U | static_cast<JumpList>(std::get<2>(ranked[--count]));
    return list;
}

int Backtracker::untriedAt(std::size_t level) const
{
    return static_cast<int>(std::bit_width(m_stack[level].untried)) / 3;
}

std::vector<Square> Backtracker::untriedSquares(std::size_t level) const
{
    std::vector<Square> squares;
    for (Level rest = m_stack[level]; rest.untried != noJumps;)
        squares.push_back(squareOf(takeJump(rest)));
    return squares;
}

std::vector<Candidate> Backtracker::candidates() const
{
    if (m_depth == 0)
        return {};
    // The same squares are free as when this level was pushed, so its whole list can be made again.
    const Cell cell = m_stack[m_depth - 1].cell;
    std::vector<Candidate> all;
    for (Level level{cell, jumpsFrom(cell)}; level.untried != noJumps;) {
        const bool tried = level.untried != m_stack[m_depth - 1].untried && (all.empty() || all.back().tried);
        const Cell target = takeJump(level);
        all.push_back({squareOf(target), tried});
        if (m_strategy.fewestOnwardFirst)
            all.back().rank = rankOf(target);
    }
    return all;
}

bool Backtracker::isTour() const
{
    return m_depth == m_squares &&
           (!m_setup->closed || isJump(m_setup->size, squareAt(m_depth - 1), m_setup->start));
}

MoveList Backtracker::moves() const
{
    MoveList squares;
    for (std::size_t level = 1; level < m_depth; ++level)
        squares.push_back(static_cast<std::uint32_t>(squareAt(level)));
    return squares;
}

Stats Backtracker::stats() const
{
    return {.steps = m_steps, .backtracks = (m_steps - m_depth) / 2};
}

Result Backtracker::result() const
{
    Result result{.outcome = Outcome::Solved, .stats = stats()};
    const auto obstacle = findObstacle(m_setup->size, m_setup->start, m_setup->closed);
    if (m_depth == 0) {
        result.outcome = Outcome::Unsolvable;
        result.reason = sentences(
            message("Knight", "The search tried every path from square %1, and none is a tour.")
                .arg(m_setup->name(m_setup->start)),
            obstacle && obstacle->picture != Obstacle::Picture::None ? obstacle->reason : Message());
        return result;
    }
    result.setMoves(moves());
    if (!isTour()) {
        result.outcome = Outcome::Stuck;
        result.reason =
            (m_depth == m_squares
                 ? message(
                       "Knight",
                       "The knight visited all %2 squares, but ended on %3, which is no jump from the start.")
                 : message("Knight", "After %1 of %2 squares the knight has no jump left from %3, and "
                                     "this rule never goes back."))
                .arg(m_depth)
                .arg(m_squares)
                .arg(m_setup->name(squareAt(m_depth - 1)));
        result.reason =
            sentences(result.reason, obstacle ? obstacle->reason : message("Knight", "A tour does exist."));
    }
    return result;
}

} // namespace puzzlescope::knight
