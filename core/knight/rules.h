#pragma once

#include "core/base/grid_size.h"
#include "core/base/message.h"

#include <array>

namespace puzzlescope::knight {

/// Squares are counted from 0 at the lower left, along each row. Users count from 1.
using Square = int;

inline constexpr int longestSide = 2000;

struct Jump {
    int right = 0;
    int up = 0;

    bool operator==(const Jump&) const = default;
};

using JumpOrder = std::array<Jump, 8>;

inline constexpr JumpOrder standardJumps{
    {{1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}}};

bool isJump(GridSize size, Square from, Square to);
/// Returns the square that a jump lands on, or nothing if it leaves the board.
std::optional<Square> landing(GridSize size, Square from, Jump jump);

/// The squares that a knight has visited, in order.
class Path {
public:
    Path(GridSize size, Square start);

    const std::vector<Square>& squares() const { return m_squares; }
    /// Returns a square's place in the path from 1, or 0 if it has not been visited.
    std::uint32_t visitNumber(Square square) const { return m_visitNumber[square]; }

    /// Jumps, or changes nothing and names the rule that forbids it.
    [[nodiscard]] std::optional<Message> apply(Square to);

private:
    GridSize m_size;
    std::vector<Square> m_squares;
    std::vector<std::uint32_t> m_visitNumber;
};

} // namespace puzzlescope::knight
