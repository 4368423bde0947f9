#include "core/tiles/heuristics/tile_costs.h"

namespace puzzlescope::tiles {

MoveCosts tileCosts()
{
    return {[](std::uint32_t tile) { return tile; }};
}

std::vector<Cost> WeightedDistance::shares(const Board& board) const
{
    std::vector<Cost> parts = m_plain.shares(board);
    std::ranges::transform(parts, board.tiles(), parts.begin(), std::multiplies<Cost>());
    return parts;
}

Cost WeightedDistance::afterSlide(const Board& board, int to, Cost before) const
{
    // A fall wraps round, and so does its multiple.
    const Cost change = m_plain.afterSlide(board, to, 0);
    return before + change * board[to];
}

std::vector<Cost> WeightedLinearConflict::shares(const Board& board) const
{
    std::vector<Cost> parts = m_manhattan.shares(board);
    for (int row = 0; row < board.size().rows; ++row)
        chargeBlockers(board, true, row, parts);
    for (int column = 0; column < board.size().columns; ++column)
        chargeBlockers(board, false, column, parts);
    return parts;
}

void WeightedLinearConflict::chargeBlockers(const Board& board, bool isRow, int line,
                                            std::vector<Cost>& shares) const
{
    // The tiles that stay are the rising run of goal places whose numbers add up to most.
    struct Member {
        int cell;
        int goalPlace;
        /// The sum of the best run that ends with this tile, and a bit for each member of that run.
        Cost sum;
        std::uint32_t run;
    };
    std::array<Member, longestSide> members;
    std::size_t count = 0;
    Member best{};
    const GridSize size = board.size();
    for (int place = 0; place < (isRow ? size.columns : size.rows); ++place) {
        const int cell = isRow ? size.cellAt(place, line) : size.cellAt(line, place);
        const std::array<int, 2>& home = m_homes[board[cell]];
        if (home[isRow ? 1 : 0] != line)
            continue;
        Member member{cell, home[isRow ? 0 : 1], 0, 0};
        for (const Member& earlier : std::span(members).first(count)) {
            if (earlier.goalPlace < member.goalPlace && earlier.sum > member.sum) {
                member.sum = earlier.sum;
                member.run = earlier.run;
            }
        }
        member.sum += board[cell];
        member.run |= 1U << count;
        members[count++] = member;
        best = member.sum > best.sum ? member : best;
    }
    for (std::size_t index = 0; index < count; ++index) {
        if ((best.run >> index & 1U) == 0)
            shares[members[index].cell] += 2 * oneMove * board[members[index].cell];
    }
}

} // namespace puzzlescope::tiles
