#include "core/check/playthrough.h"

namespace puzzlescope {
namespace {

class Recorder final : public Tally {
public:
    /// Ends a pass that has shown all that is needed to rank its reading.
    struct Enough {};

    Recorder(Track* reference, Control& control) : m_reference(reference), m_control(control) {}

    void begin(bool countsToEnd)
    {
        played = {Verdict::Incomplete};
        m_countsToEnd = countsToEnd;
    }

    bool isPlaying() const override { return played.verdict != Verdict::Illegal; }

    void legal(std::uint32_t move) override
    {
        if (m_reference && !played.firstDeparture && referenceMove(played.legalMoves) != move)
            played.firstDeparture = played.legalMoves + 1;
        if (played.moves.size() < Playthrough::mostKeptMoves)
            played.moves.push_back(move);
        played.length = ++played.legalMoves;
    }

    void illegal(const Message& rule) override
    {
        played.verdict = Verdict::Illegal;
        played.reason = message("Check", "Move %1 is illegal. %2").arg(++played.length).arg(rule);
        if (m_reference && !played.firstDeparture)
            played.firstDeparture = played.length;
        if (!m_countsToEnd)
            throw Enough();
    }

    void unplayed(Step moves) override { played.length = saturatingAdd(played.length, moves); }

    Playthrough played;

private:
    std::optional<std::uint32_t> referenceMove(Step index)
    {
        constexpr Step blockSize = 4096;
        if (index % blockSize == 0) {
            m_block.clear();
            m_reference->list(
                Range{index + 1, blockSize}.within(m_reference->reached()),
                [this](const Entry& entry) { m_block.push_back(entry.code); }, m_control);
        }
        return index % blockSize < m_block.size() ? std::optional(m_block[index % blockSize]) : std::nullopt;
    }

    Track* m_reference;
    Control& m_control;
    MoveList m_block;
    bool m_countsToEnd = false;
};

/// Empty if the log is not in the reader's notation.
std::optional<Playthrough> playOnce(const LogScanner& log, const LogDialect& dialect, LogReader& reader,
                                    Recorder& recorder, Control& control)
{
    Playthrough& played = recorder.played;
    LogScanner::Remarks remarks;
    try {
        remarks = log.scan(
            dialect.columns(), [&](const LogLine& line) { return reader.read(line); }, control);
        reader.finish();
    } catch (const Recorder::Enough&) {
        return std::move(played);
    } catch (const OtherNotation&) {
        return std::nullopt;
    } catch (const UserError& error) {
        if (played.verdict != Verdict::Illegal)
            return Playthrough{.legalMoves = played.legalMoves, .reason = error.cause()};
    }
    if (played.length == 0 && !remarks.announcesMoves && !dialect.isTranscript(log.head()))
        return std::nullopt;
    if (played.verdict != Verdict::Illegal) {
        played.reason = reader.shortfall();
        played.verdict = played.reason.empty() ? Verdict::Solved : Verdict::Incomplete;
    }
    played.reading = played.length == 0 ? message("Check", "No moves are listed.") : reader.reading();
    if (remarks.passedOver > 0)
        played.reading = sentences(
            played.reading, countedMessage("Check", "Passed over %1 other line(s).").arg(remarks.passedOver));
    if (remarks.holdsMoreLogs)
        played.reading =
            sentences(played.reading, message("Check", "Only the first log in the file was read."));
    return std::move(played);
}

} // namespace

bool Playthrough::isBetterThan(const Playthrough& other) const
{
    // A reading that fails late was more likely meant than one that fails early, or that finds nothing to
    // play.
    const auto rank = [](const Playthrough& played) {
        const bool findsMoves = played.length > 0 || played.verdict == Verdict::Unreadable;
        return std::tuple(findsMoves, played.verdict == Verdict::Solved,
                          played.verdict == Verdict::Incomplete, played.legalMoves,
                          played.verdict == Verdict::Unreadable);
    };
    return rank(*this) > rank(other);
}

Playthrough playThrough(const LogScanner& log, const Problem& problem, const Settings& given,
                        Track* reference, Control& control)
{
    const LogDialect& dialect = *problem.puzzle().dialect;
    Recorder recorder(reference, control);
    const auto readers = dialect.readers(problem, given, recorder);
    std::optional<Playthrough> best;
    std::size_t bestIndex = 0;
    for (std::size_t index = 0; index < readers.size(); ++index) {
        recorder.begin(false);
        auto played = playOnce(log, dialect, *readers[index], recorder, control);
        if (!played)
            continue;
        const bool settles =
            (played->verdict == Verdict::Solved && played->length > 0) || !readers[index]->hasRivals();
        if (!best || played->isBetterThan(*best)) {
            best = std::move(played);
            bestIndex = index;
        }
        if (settles)
            break;
    }
    if (best && best->verdict == Verdict::Illegal) {
        // That pass stopped at the illegal move, without the log's length.
        best->moves = {};
        recorder.begin(true);
        best =
            playOnce(log, dialect, *dialect.readers(problem, given, recorder)[bestIndex], recorder, control);
    }
    if (!best)
        return {.reason = message("Check", "No moves of this puzzle were found.")};
    if (reference && !best->firstDeparture && best->verdict != Verdict::Unreadable &&
        best->legalMoves < reference->reached())
        best->firstDeparture = best->legalMoves + 1;
    return std::move(*best);
}

} // namespace puzzlescope
