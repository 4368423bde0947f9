#include "core/knight/readers/tour_reader.h"

#include "core/knight/game.h"

namespace puzzlescope::knight {

Message TourReader::shortfall() const
{
    Setup own = *m_setup;
    own.start = m_start;
    return shortfallOf(own, m_path ? m_path->squares().size() : 1, here());
}

void TourReader::speakAlgebraic() const
{
    if (!m_tally.isPlaying() && m_setup->squareNames != SquareNames::Algebraic)
        m_tally.played().found["square-names"] = "algebraic";
}

bool TourReader::takeUpAt(Square square)
{
    for (const std::uint32_t move : m_tally.begun()) {
        if (!m_path)
            m_path.emplace(size(), m_start);
        if (m_path->apply(static_cast<Square>(move)))
            return false;
        m_tally.legal(move);
        ++m_tally.played().unlisted;
        if (here() == square)
            return true;
    }
    return false;
}

void TourReader::visit(Square square, bool isStart)
{
    const std::optional<Square> last = std::exchange(m_lastListed, square);
    ++m_listed;
    m_jumps += last && *last != offBoard && square != offBoard && isJump(size(), *last, square) ? 1 : 0;
    if (!last && m_startsAnywhere && square != offBoard) {
        m_start = square;
        m_tally.played().found["start"] = squareName(size(), square, SquareNames::Algebraic);
    }
    if (!last && (square == m_start || (!isStart && m_tally.isPlaying() && takeUpAt(square))))
        return;
    const auto move = square == offBoard ? std::nullopt : std::optional(static_cast<std::uint32_t>(square));
    if (!m_tally.isPlaying())
        return m_tally.illegal({}, move);
    if (!last && isStart)
        return m_tally.illegal(
            message("Knight", "The path must begin on square %1.").arg(m_setup->name(m_start)), move);
    if (!last && !m_path && (square == offBoard || !isJump(size(), m_start, square)))
        return m_tally.illegal(
            message("Knight", "The path must begin on square %1, or with a knight's jump from it.")
                .arg(m_setup->name(m_start)),
            move);
    // The path is made only now, since most readings of a log never get this far.
    if (!m_path)
        m_path.emplace(size(), m_start);
    const bool isComplete = m_path->squares().size() == static_cast<std::size_t>(size().cells());
    if (isComplete && square == m_start && isJump(size(), here(), square) && !std::exchange(m_returned, true))
        return;
    if (const auto fault = m_path->apply(square))
        return m_tally.illegal(*fault, move);
    m_tally.legal(*move);
}

} // namespace puzzlescope::knight
