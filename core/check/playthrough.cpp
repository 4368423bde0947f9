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

/// A line that holds nothing but a number.
struct LoneNumber {
    /// Among the lines that reach a reader, from 0.
    std::uint64_t line = 0;
    std::uint64_t value = 0;
};

/// Those on the first and the last line with a number on it.
std::vector<LoneNumber> outerNumbers(const LogScanner& log, const LogDialect& dialect, Control& control)
{
    std::vector<LoneNumber> found;
    std::optional<LoneNumber> last;
    std::uint64_t index = 0;
    bool isFirst = true;
    log.scan(
        dialect.columns(),
        [&](const LogLine& line) {
            if (std::ranges::any_of(line.tokens, &Token::isNumber)) {
                last = line.tokens.size() == 1 && !line.isPart
                           ? std::optional(LoneNumber{index, line.tokens[0].value})
                           : std::nullopt;
                if (std::exchange(isFirst, false) && last)
                    found.push_back(*std::exchange(last, std::nullopt));
            }
            ++index;
            return true;
        },
        control);
    if (last)
        found.push_back(*last);
    return found;
}

/// Empty if the log is not in the reader's notation.
std::optional<Playthrough> playOnce(const LogScanner& log, const LogDialect& dialect, LogReader& reader,
                                    Recorder& recorder, std::optional<LoneNumber> count, Control& control)
{
    Playthrough& played = recorder.played;
    std::uint64_t index = 0;
    LogScanner::Remarks remarks;
    try {
        remarks = log.scan(
            dialect.columns(),
            [&](const LogLine& line) { return (count && count->line == index++) || reader.read(line); },
            control);
        reader.finish();
    } catch (const Recorder::Enough&) {
        return std::move(played);
    } catch (const OtherNotation&) {
        return std::nullopt;
    } catch (const UserError& error) {
        if (played.verdict != Verdict::Illegal)
            return Playthrough{.legalMoves = played.legalMoves, .reason = error.cause()};
    }
    if (count ? !reader.isCount(count->value, played.length)
              : played.length == 0 && !remarks.announcesMoves && !dialect.isTranscript(log.head()))
        return std::nullopt;
    if (played.verdict != Verdict::Illegal) {
        played.reason = reader.shortfall();
        played.verdict = played.reason.empty() ? Verdict::Solved : Verdict::Incomplete;
    }
    played.reading = played.length == 0 ? message("Check", "No moves are listed.") : reader.reading();
    if (count)
        played.reading = sentences(played.reading,
                                   message("Check", "The lone %1 is a count, not a move.").arg(count->value));
    if (remarks.passedOver > 0)
        played.reading = sentences(
            played.reading, countedMessage("Check", "Passed over %1 other line(s).").arg(remarks.passedOver));
    if (remarks.holdsMoreLogs)
        played.reading =
            sentences(played.reading, message("Check", "Only the first log in the file was read."));
    return std::move(played);
}

std::optional<Playthrough> bestReading(const LogScanner& log, const Problem& problem, const Settings& given,
                                       Recorder& recorder, std::optional<LoneNumber> count, Control& control)
{
    const LogDialect& dialect = *problem.puzzle().dialect;
    const auto readers = dialect.readers(problem, given, recorder);
    std::optional<Playthrough> best;
    std::size_t bestIndex = 0;
    for (std::size_t index = 0; index < readers.size(); ++index) {
        recorder.begin(false);
        auto played = playOnce(log, dialect, *readers[index], recorder, count, control);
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
        best = playOnce(log, dialect, *dialect.readers(problem, given, recorder)[bestIndex], recorder, count,
                        control);
    }
    return best;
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
    Recorder recorder(reference, control);
    std::optional<Playthrough> best = bestReading(log, problem, given, recorder, std::nullopt, control);
    // Only a log that fails as it stands is read again without what may be a count.
    if ((!best || best->verdict != Verdict::Solved) && log.header().layout == LogHeader::Layout::Lines &&
        !log.header().puzzle) {
        try {
            for (const LoneNumber& count : outerNumbers(log, *problem.puzzle().dialect, control)) {
                auto played = bestReading(log, problem, given, recorder, count, control);
                if (played && played->verdict != Verdict::Unreadable &&
                    (!best || played->isBetterThan(*best) ||
                     (played->verdict == Verdict::Solved && best->legalMoves == 0)))
                    best = std::move(played);
            }
        } catch (const UserError&) {
            // The first reading has met the same fault, and reports it.
        }
    }
    if (!best)
        return {.reason = message("Check", "No moves of this puzzle were found.")};
    if (reference && !best->firstDeparture && best->verdict != Verdict::Unreadable &&
        best->legalMoves < reference->reached())
        best->firstDeparture = best->legalMoves + 1;
    return std::move(*best);
}

} // namespace puzzlescope
