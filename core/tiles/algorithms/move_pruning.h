#pragma once

#include "core/tiles/board.h"

#include <memory>

namespace puzzlescope::tiles {

/// An automaton that refuses a sequence of moves if a shorter one, or one as short and earlier in
/// successor order, has the same effect (after Taylor and Korf, 1993). The first shortest answer contains
/// no such sequence, so it survives. For boards of up to 16 cells.
class MovePruning {
public:
    using State = std::uint16_t;
    static constexpr State refused = 0;

    MovePruning(GridSize size, const DirectionOrder& order);
    /// Returns the automaton for a size and an order. The last one made is kept for the next call.
    static std::shared_ptr<const MovePruning> shared(GridSize size, const DirectionOrder& order);

    static State initial(int blank) { return static_cast<State>(blank + 1); }
    /// The next state for each direction in successor order. Moves off the board are refused too.
    const std::array<State, 4>& next(State state) const { return m_next[state]; }

private:
    GridSize m_size;
    DirectionOrder m_order;
    std::vector<std::array<State, 4>> m_next;
};

} // namespace puzzlescope::tiles
