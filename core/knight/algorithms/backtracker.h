#pragma once

#include "core/knight/moment.h"

namespace puzzlescope::knight {

/// How Warnsdorff's rule chooses among jumps with equally few onward jumps.
enum class TieBreak { First, Last, FarFromCentre };

/// What tells `dfs`, `warnsdorff` and `warnsdorff-dfs` apart.
struct Strategy {
    /// Try jumps by Warnsdorff's rule, rather than in a fixed order.
    bool fewestOnwardFirst = false;
    bool backtracks = true;
    TieBreak tieBreak = TieBreak::First;
};

/// Depth-first search for a tour, with an explicit stack. Each push and each pop is a step.
class Backtracker {
public:
    Backtracker(SetupPtr setup, Strategy strategy);

    void step()
    {
        ++m_steps;
        if (m_depth == 0)
            push(cellOf(m_setup->start));
        else if (m_stack[m_depth - 1].untried != noJumps)
            push(takeJump(m_stack[m_depth - 1]));
        else
            pop();
    }

    Step steps() const { return m_steps; }
    bool finished() const { return m_finished; }
    std::size_t bytes() const { return m_free.size() + m_stack.size() * sizeof(Level); }
    Stats stats() const;
    Result result() const;

    const SetupPtr& setup() const { return m_setup; }
    Strategy strategy() const { return m_strategy; }
    std::size_t depth() const { return m_depth; }
    /// Level 0 is the start. Just after a pop, level depth() is the square that was left.
    Square squareAt(std::size_t level) const { return squareOf(m_stack[level].cell); }
    /// The squares on the stack, without the start.
    MoveList moves() const;
    int untriedAt(std::size_t level) const;
    /// The squares that a level has yet to try, in the order that it would try them.
    std::vector<Square> untriedSquares(std::size_t level) const;
    /// The jumps from the top of the stack.
    std::vector<Candidate> candidates() const;
    bool isTour() const;

private:
    /// An index in the board with its border, which is two squares deep so that no jump needs a bounds check.
    using Cell = int;
    /// Indexes in the jump order, three bits each with the next one lowest, under a leading 1.
    using JumpList = std::uint32_t;
    static constexpr JumpList noJumps = 1;

    struct Level {
        Cell cell = 0;
        JumpList untried = noJumps;
    };

    Cell cellOf(Square square) const;
    Square squareOf(Cell cell) const;
    double rankOf(Cell cell) const;
    JumpList jumpsByWarnsdorff(Cell cell) const;

    JumpList jumpsFrom(Cell cell) const
    {
        if (m_strategy.fewestOnwardFirst)
            return jumpsByWarnsdorff(cell);
        JumpList list = noJumps;
        for (JumpList jump = 8; jump-- > 0;) {
            // Free is 1 or 0, which spares a branch that the processor could not predict.
            const JumpList free = m_free[cell + m_offsets[jump]];
            list = list << (3 * free) | jump * free;
        }
        return list;
    }

    Cell takeJump(Level& level) const
    {
        const JumpList jump = level.untried & 7U;
        level.untried >>= 3U;
        return level.cell + m_offsets[jump];
    }

    void push(Cell cell)
    {
        m_free[cell] = 0;
        const Level level{cell, jumpsFrom(cell)};
        if (m_depth == m_stack.size())
            m_stack.emplace_back();
        m_stack[m_depth++] = level;
        m_finished =
            level.untried == noJumps && (!m_strategy.backtracks || (m_depth == m_squares && isTour()));
    }

    void pop()
    {
        m_free[m_stack[--m_depth].cell] = 1;
        m_finished = m_depth == 0;
    }

    SetupPtr m_setup;
    Strategy m_strategy;
    std::size_t m_squares;
    int m_pitch;
    std::array<int, 8> m_offsets{};
    std::vector<std::uint8_t> m_free;
    std::vector<Level> m_stack;
    std::size_t m_depth = 0;
    Step m_steps = 0;
    bool m_finished = false;
};

} // namespace puzzlescope::knight
