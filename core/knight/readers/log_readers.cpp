#include "core/knight/readers/log_readers.h"

#include "core/knight/game.h"

namespace puzzlescope::knight {
namespace {

constexpr Square offBoard = -1;
constexpr Square repeated = -2;

/// Plays squares through the rules. The start may be listed or not, and so may a closed tour's return.
class TourReader : public LogReader {
public:
    TourReader(SetupPtr setup, Tally& tally) : m_setup(std::move(setup)), m_tally(tally) {}

    bool read(const LogLine& line) final
    {
        parseSquares(line, m_squares);
        if (!m_squares.empty())
            take(line, m_squares);
        return !m_squares.empty();
    }

    Message shortfall() const final
    {
        return shortfallOf(*m_setup, m_path ? m_path->squares().size() : 1, here());
    }

    /// Of the jumps, the squares, or the board's side.
    bool isCount(std::uint64_t number, Step length) const final
    {
        return number == length || number == length + 1 || std::cmp_equal(number, size().columns);
    }

protected:
    virtual void take(const LogLine& line, const std::vector<WrittenSquare>& squares) = 0;

    GridSize size() const { return m_setup->size; }
    Square squareAt(std::uint64_t column, std::uint64_t row) const
    {
        const bool inside = column < static_cast<std::uint64_t>(size().columns) &&
                            row < static_cast<std::uint64_t>(size().rows);
        return inside ? size().cellAt(static_cast<int>(column), static_cast<int>(row)) : offBoard;
    }

    void refuse(const Message& rule)
    {
        if (m_tally.isPlaying())
            m_tally.illegal(rule);
        else
            m_tally.unplayed(1);
    }

    /// `isStart` if the notation leaves no doubt that the path begins there.
    void visit(Square square, bool leadsOn, bool isStart = false)
    {
        const bool isFirst = std::exchange(m_isFirst, false);
        const bool repeats = square == std::exchange(m_lastListed, square) && leadsOn;
        if (repeats || (isFirst && square == m_setup->start))
            return;
        if (!m_tally.isPlaying())
            return m_tally.unplayed(1);
        if (isFirst && (isStart || square == offBoard || !isJump(size(), m_setup->start, square)))
            return m_tally.illegal(
                message("Knight", "The path must begin on square %1, or with a knight's jump from it.")
                    .arg(m_setup->name(m_setup->start)));
        // The path is made only now, since most readings of a log never get this far.
        if (!m_path)
            m_path.emplace(size(), m_setup->start);
        const bool isComplete = m_path->squares().size() == static_cast<std::size_t>(size().cells());
        if (isComplete && square == m_setup->start && isJump(size(), here(), square) &&
            !std::exchange(m_returned, true))
            return;
        if (const auto fault = m_path->apply(square))
            return m_tally.illegal(*fault);
        m_tally.legal(static_cast<std::uint32_t>(square));
    }

private:
    Square here() const { return m_path ? m_path->squares().back() : m_setup->start; }

    SetupPtr m_setup;
    Tally& m_tally;
    std::vector<WrittenSquare> m_squares;
    std::optional<Path> m_path;
    std::optional<Square> m_lastListed;
    bool m_isFirst = true;
    bool m_returned = false;
};

class ListReader final : public TourReader {
public:
    ListReader(SetupPtr setup, Tally& tally, std::uint64_t base)
        : TourReader(std::move(setup), tally), m_base(base)
    {
    }

    Message reading() const override
    {
        return m_named ? message("Knight", "Squares are algebraic.")
                       : message("Knight", "Squares are numbered from %1 at the lower left.").arg(m_base);
    }
    bool hasRivals() const override { return !m_named; }

private:
    void take(const LogLine& /*line*/, const std::vector<WrittenSquare>& squares) override
    {
        for (const auto& [letters, number, leadsOn] : squares) {
            if (!number)
                throw OtherNotation();
            m_named = m_named || !letters.empty();
            const std::uint64_t index = *number - m_base;
            const auto columns = static_cast<std::uint64_t>(size().columns);
            visit(letters.empty() ? squareAt(index % columns, index / columns)
                                  : squareAt(columnNamed(letters, size().columns), *number - 1),
                  leadsOn);
        }
    }

    std::uint64_t m_base;
    bool m_named = false;
};

class PairReader final : public TourReader {
public:
    PairReader(SetupPtr setup, Tally& tally, std::uint64_t base, bool rowFirst, bool fromTop)
        : TourReader(std::move(setup), tally), m_base(base), m_rowFirst(rowFirst), m_fromTop(fromTop)
    {
    }

    Message reading() const override
    {
        const std::array readings{
            message("Knight", "Squares are pairs of column and row, counted from %1 at the lower left."),
            message("Knight", "Squares are pairs of column and row, counted from %1 at the upper left."),
            message("Knight", "Squares are pairs of row and column, counted from %1 at the lower left."),
            message("Knight", "Squares are pairs of row and column, counted from %1 at the upper left.")};
        return readings[(m_rowFirst ? 2 : 0) + (m_fromTop ? 1 : 0)].arg(m_base);
    }

private:
    void take(const LogLine& line, const std::vector<WrittenSquare>& squares) override
    {
        if (!isInPairs(line, squares.size()))
            throw OtherNotation();
        for (const WrittenSquare& square : squares) {
            if (!square.letters.empty())
                throw OtherNotation();
            // A negative coordinate is off the board.
            const std::uint64_t coordinate = square.number.value_or(2 * longestSide) - m_base;
            if (!m_half) {
                m_half = coordinate;
                continue;
            }
            const std::uint64_t first = *std::exchange(m_half, std::nullopt);
            const std::uint64_t second = coordinate;
            const std::uint64_t row = m_rowFirst ? first : second;
            visit(squareAt(m_rowFirst ? second : first,
                           m_fromTop ? static_cast<std::uint64_t>(size().rows) - 1 - row : row),
                  square.leadsOn);
        }
    }

    std::uint64_t m_base;
    bool m_rowFirst;
    bool m_fromTop;
    std::optional<std::uint64_t> m_half;
};

class GridReader final : public TourReader {
public:
    GridReader(SetupPtr setup, Tally& tally, std::uint64_t base, bool topRankFirst)
        : TourReader(std::move(setup), tally), m_base(base), m_topRankFirst(topRankFirst)
    {
    }

    void finish() override
    {
        if (m_cells != size().cells() || m_order.empty() || m_order[0] < 0)
            throw OtherNotation();
        for (std::size_t number = 0; number < m_order.size(); ++number) {
            if (m_order[number] == offBoard || m_order[number] == repeated)
                refuse((m_order[number] == repeated ? message("Knight", "The visit number %1 is repeated.")
                                                    : message("Knight", "The grid has no visit number %1."))
                           .arg(number + m_base));
            else
                visit(m_order[number], false, true);
        }
    }

    Message reading() const override
    {
        return (m_topRankFirst
                    ? message("Knight", "A grid of visit numbers from %1, with rank 1 at the bottom.")
                    : message("Knight", "A grid of visit numbers from %1, with rank 1 at the top."))
            .arg(m_base);
    }

private:
    /// A row may have its rank before it, after it as well, or neither. Ranks must count up or down.
    std::span<const WrittenSquare> withoutRank(std::span<const WrittenSquare> row)
    {
        const auto extra = std::ssize(row) - size().columns;
        if (extra != 1 && (extra != 2 || row.front().number != row.back().number))
            return row;
        const std::uint64_t rank = row.front().number.value_or(2 * longestSide);
        const bool follows = m_lastRank ? rank + 1 == *m_lastRank || rank == *m_lastRank + 1 : m_cells == 0;
        if (!follows || std::cmp_greater(rank, size().rows))
            throw OtherNotation();
        m_lastRank = rank;
        return row.subspan(1, static_cast<std::size_t>(size().columns));
    }

    void take(const LogLine& line, const std::vector<WrittenSquare>& written) override
    {
        // A size before the grid, or a timing after it.
        if (written.size() <= 2 && size().columns > 2 && (m_cells == 0 || m_cells == size().cells()))
            return;
        if (std::ssize(written) == size().columns && isHeading(written) &&
            (m_cells == 0 || m_cells == size().cells()))
            return;
        const bool isNested = line.text.starts_with("[[") || line.isPart;
        const auto squares = isNested ? std::span(written) : withoutRank(written);
        if ((!isNested && std::ssize(squares) != size().columns) ||
            m_cells + std::ssize(squares) > size().cells())
            throw OtherNotation();
        for (const WrittenSquare& square : squares) {
            const int cell = m_cells++;
            if (!square.letters.empty() || square.number.value_or(0) > size().cells() + m_base)
                throw OtherNotation();
            if (square.number.value_or(0) < m_base || !square.number)
                continue;
            const std::size_t index = *square.number - m_base;
            m_order.resize(std::max(m_order.size(), index + 1), offBoard);
            m_order[index] = m_order[index] != offBoard
                                 ? repeated
                                 : size().cellAt(size().columnOf(cell),
                                                 m_topRankFirst ? size().rows - 1 - size().rowOf(cell)
                                                                : size().rowOf(cell));
        }
    }

    std::uint64_t m_base;
    bool m_topRankFirst;
    int m_cells = 0;
    std::optional<std::uint64_t> m_lastRank;
    std::vector<Square> m_order;
};

} // namespace

std::vector<std::unique_ptr<LogReader>> squareReaders(const SetupPtr& setup, bool ownNotation, Tally& tally)
{
    std::vector<std::unique_ptr<LogReader>> all;
    all.push_back(std::make_unique<ListReader>(setup, tally, 1));
    if (ownNotation)
        return all;
    // The stricter shapes go first, so that they win when no reading gets further than another.
    all.push_back(std::make_unique<ListReader>(setup, tally, 0));
    std::vector<std::unique_ptr<LogReader>> shaped;
    for (const bool flipped : {false, true}) {
        for (const std::uint64_t base : {0U, 1U})
            shaped.push_back(std::make_unique<GridReader>(setup, tally, base, !flipped));
    }
    for (const bool fromTop : {false, true}) {
        for (const std::uint64_t base : {0U, 1U}) {
            for (const bool rowFirst : {true, false})
                shaped.push_back(std::make_unique<PairReader>(setup, tally, base, rowFirst, fromTop));
        }
    }
    all.insert(all.begin(), std::make_move_iterator(shaped.begin()), std::make_move_iterator(shaped.end()));
    return all;
}

} // namespace puzzlescope::knight
