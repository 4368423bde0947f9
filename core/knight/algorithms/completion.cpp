#include "core/knight/algorithms/completion.h"

#include <random>

namespace puzzlescope::knight {

namespace {

template <class Visit>
void forEachLanding(GridSize size, Square from, Visit visit)
{
    for (const Jump jump : standardJumps) {
        if (const auto to = landing(size, from, jump))
            visit(*to);
    }
}

/// Backtracking in Warnsdorff's order, which gives a path up as soon as too many squares could only be its
/// end.
class Completer {
public:
    enum class End { Found, Exhausted, OutOfBudget };

    Completer(const Setup& setup, const Path& path, ProgressMonitor& monitor)
        : m_setup(setup), m_monitor(monitor), m_knight(path.squares().back()), m_free(setup.size.cells()),
          m_ways(setup.size.cells())
    {
        for (Square square = 0; square < size().cells(); ++square) {
            if (square % 65536 == 0)
                monitor.poll({});
            m_free[square] = path.visitNumber(square) == 0;
            if (m_free[square] || (setup.closed && square == setup.start))
                forEachLanding(size(), square, [&](Square other) { ++m_ways[other]; });
        }
        for (Square square = 0; square < size().cells(); ++square) {
            m_left += m_free[square] ? 1 : 0;
            m_narrow += m_free[square] && m_ways[square] <= 1 ? 1 : 0;
        }
    }

    /// Searches for at most `budget` steps. Unless it finds a tour, it leaves the board as it was.
    End search(Step budget, std::mt19937_64* random)
    {
        std::vector<Level> levels{levelAt(m_knight, random)};
        for (Step step = 0; step < budget; ++step) {
            if (step % 1024 == 0)
                m_monitor.poll({step});
            Level& top = levels.back();
            if (m_left == 0 &&
                (!m_setup.closed ||
                 isJump(size(), m_moves.empty() ? m_knight : static_cast<Square>(m_moves.back()),
                        m_setup.start)))
                return End::Found;
            if (top.count > 0) {
                const Square next = top.untried[--top.count];
                enter(next);
                levels.push_back(levelAt(next, random));
            } else if (m_moves.empty()) {
                return End::Exhausted;
            } else {
                levels.pop_back();
                leave();
            }
        }
        while (!m_moves.empty())
            leave();
        return End::OutOfBudget;
    }

    const MoveList& moves() const { return m_moves; }

private:
    struct Level {
        /// The jumps that have yet to be tried, the best last.
        std::array<Square, 8> untried{};
        std::uint8_t count = 0;
    };

    GridSize size() const { return m_setup.size; }

    Level levelAt(Square square, std::mt19937_64* random) const
    {
        std::array<std::array<int, 3>, 8> ranked{};
        std::size_t count = 0;
        bool nextIsNarrow = false;
        forEachLanding(size(), square, [&](Square next) {
            if (!m_free[next])
                return;
            const int across = 2 * size().columnOf(next) - size().columns + 1;
            const int up = 2 * size().rowOf(next) - size().rows + 1;
            ranked[count++] = {1 + 8 - m_ways[next],
                               random ? static_cast<int>((*random)() % 1024) : across * across + up * up,
                               next};
            nextIsNarrow = nextIsNarrow || m_ways[next] <= 1;
        });
        // A square with one way left must be the next or, in an open tour, the last.
        Level level;
        const bool cannotClose = m_setup.closed && m_ways[m_setup.start] == 0;
        if (cannotClose || m_narrow - (nextIsNarrow ? 1 : 0) > (m_setup.closed ? 0 : 1))
            return level;
        std::ranges::sort(ranked);
        for (const auto& entry : std::span(ranked).last(count))
            level.untried[level.count++] = entry.back();
        return level;
    }

    void enter(Square square)
    {
        m_moves.push_back(static_cast<std::uint32_t>(square));
        m_free[square] = false;
        --m_left;
        m_narrow -= m_ways[square] <= 1 ? 1 : 0;
        forEachLanding(size(), square,
                       [&](Square other) { m_narrow += --m_ways[other] == 1 && m_free[other] ? 1 : 0; });
    }

    void leave()
    {
        const auto square = static_cast<Square>(m_moves.back());
        m_moves.pop_back();
        forEachLanding(size(), square,
                       [&](Square other) { m_narrow -= m_ways[other]++ == 1 && m_free[other] ? 1 : 0; });
        m_narrow += m_ways[square] <= 1 ? 1 : 0;
        ++m_left;
        m_free[square] = true;
    }

    const Setup& m_setup;
    ProgressMonitor& m_monitor;
    Square m_knight;
    std::vector<bool> m_free;
    /// Each square's ways: the free squares a jump from it, and the start of a closed tour if that is one.
    std::vector<std::uint8_t> m_ways;
    int m_left = 0;
    /// The number of free squares with at most one way.
    int m_narrow = 0;
    MoveList m_moves;
};

} // namespace

std::optional<MoveList> completeTour(const Setup& setup, const Path& path, std::uint64_t seed,
                                     ProgressMonitor& monitor)
{
    Completer completer(setup, path, monitor);
    std::mt19937_64 random(seed);
    // An early mistake can trap backtracking for ever, so it starts afresh with other ties and more patience.
    Step budget = 2 * static_cast<Step>(setup.size.cells()) + 500;
    for (bool isFirst = true;; isFirst = false, budget += budget / 4) {
        const Completer::End end = completer.search(budget, isFirst && seed == 0 ? nullptr : &random);
        if (end != Completer::End::OutOfBudget)
            return end == Completer::End::Found ? std::optional(completer.moves()) : std::nullopt;
    }
}

std::optional<Square> findCutOffSquare(GridSize size, const Path& path, ProgressMonitor& monitor)
{
    std::vector<bool> reached(size.cells());
    for (const Square square : path.squares())
        reached[square] = true;
    std::vector<Square> queue{path.squares().back()};
    for (std::size_t index = 0; index < queue.size(); ++index) {
        if (index % 65536 == 0)
            monitor.poll({index});
        forEachLanding(size, queue[index], [&](Square next) {
            if (!reached[next])
                queue.push_back(next);
            reached[next] = true;
        });
    }
    const auto missed = std::find(reached.begin(), reached.end(), false);
    return missed == reached.end() ? std::nullopt
                                   : std::optional(static_cast<Square>(missed - reached.begin()));
}

} // namespace puzzlescope::knight
