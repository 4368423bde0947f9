#pragma once

#include "core/knight/readers/written_squares.h"

namespace puzzlescope::knight {

/// Plays squares through the rules. The start may be listed or not, and so may a closed tour's return.
/// A list may take up an exercise's path at any of its squares, or after the last.
class TourReader : public LogReader {
public:
    /// With `startsAnywhere`, the first square is the start.
    TourReader(Tally& tally, SetupPtr setup, bool startsAnywhere)
        : m_tally(tally), m_setup(std::move(setup)), m_start(m_setup->start), m_startsAnywhere(startsAnywhere)
    {
    }

    Message shortfall() const final;
    /// Of the jumps, the squares, or the board's side.
    bool isCount(std::uint64_t number, Step length) const final
    {
        return number == length || number == length + 1 || std::cmp_equal(number, size().columns);
    }

protected:
    Tally& tally() const { return m_tally; }
    GridSize size() const { return m_setup->size; }
    /// Empty if any will do.
    std::optional<Square> start() const
    {
        return m_startsAnywhere ? std::nullopt : std::optional(m_setup->start);
    }
    std::optional<Square> lastListed() const { return m_lastListed; }

    /// `isStart` if the notation leaves no doubt that the path begins there.
    void visit(Square square, bool isStart = false);
    /// Has a fault told in the names of squares, for a log that does not number them as we do.
    void speakAlgebraic() const;
    /// Whether so few of the squares are a jump from the last that they are hardly a knight's path at all.
    bool isNonsense() const { return m_listed > 4 && 3 * m_jumps < m_listed; }

private:
    /// Plays the path that the exercise has begun, as far as `square`. False if that is not on it.
    bool takeUpAt(Square square);
    Square here() const { return m_path ? m_path->squares().back() : m_start; }

    Tally& m_tally;
    SetupPtr m_setup;
    Square m_start;
    bool m_startsAnywhere;
    std::optional<Path> m_path;
    std::optional<Square> m_lastListed;
    Step m_listed = 0;
    Step m_jumps = 0;
    bool m_returned = false;
};

/// A list of squares, on one line or many.
MakeReader squareListReader(SetupPtr setup, bool startsAnywhere, SquareNotation notation);
/// A grid of the visits' numbers, or several. `isTurned` makes each row of the log a file of the board.
MakeReader visitGridReader(SetupPtr setup, bool startsAnywhere, bool isTopRankFirst, bool isTurned);

} // namespace puzzlescope::knight
