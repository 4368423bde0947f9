#include "core/hanoi/readers/log_dialect.h"

#include "core/base/text.h"
#include "core/hanoi/game.h"
#include "core/hanoi/moment.h"
#include "core/hanoi/readers/move_parser.h"

namespace puzzlescope::hanoi {
namespace {

class HanoiReader final : public LogReader {
public:
    /// With `numbersLines`, what looks like a disk is the number of the move.
    HanoiReader(SetupPtr setup, int firstPeg, bool numbersLines, Tally& tally)
        : m_setup(std::move(setup)), m_position(m_setup->start), m_firstPeg(firstPeg),
          m_numbersLines(numbersLines), m_tally(tally)
    {
    }

    bool read(const LogLine& line) override
    {
        const std::vector<WrittenMove>& moves = m_parser.parse(line);
        for (const WrittenMove& move : moves)
            play(move);
        return !moves.empty() || isDrawing(line);
    }

    Message shortfall() const override { return shortfallOf(m_position, m_setup->goal); }

    bool isCount(std::uint64_t number, Step length) const override
    {
        return number == length || std::cmp_equal(number, m_setup->disks());
    }

    Message reading() const override
    {
        return sentences(m_usesNumbers ? message("Hanoi", "Pegs are numbered from %1.").arg(m_firstPeg)
                                       : message("Hanoi", "Pegs are named."),
                         m_numbersLines     ? message("Hanoi", "Each line begins with its number.")
                         : m_firstDisk == 0 ? message("Hanoi", "Disks are numbered from 0.")
                                            : Message());
    }

private:
    Peg pegOf(WrittenPeg peg)
    {
        m_usesNumbers = m_usesNumbers || peg.kind == WrittenPeg::Kind::Number;
        if (peg.kind != WrittenPeg::Kind::Role)
            return peg.kind == WrittenPeg::Kind::Number ? peg.value - m_firstPeg : peg.value;
        const Peg source = m_setup->start.pegOf(m_setup->disks());
        const Peg target = m_setup->goal.pegOf(m_setup->disks());
        return peg.value == 0 ? source : peg.value == 2 ? target : thirdPeg(source, target);
    }

    void play(WrittenMove move)
    {
        if (m_firstPeg == 0 && move.from.kind != WrittenPeg::Kind::Number)
            throw OtherNotation();
        if (m_numbersLines && std::exchange(move.disk, std::nullopt) != ++m_lines)
            throw OtherNotation();
        const Peg from = pegOf(move.from);
        const Peg to = pegOf(move.to);
        if (!m_tally.isPlaying())
            return m_tally.unplayed(1);
        if (std::min(from, to) < 0)
            return m_tally.illegal(message("Hanoi", "There is no such peg."));
        const Disk top = m_position.top(from);
        if (move.disk && !m_firstDisk)
            m_firstDisk = *move.disk == 0 ? 0 : 1;
        if (move.disk && top != 0 && *move.disk + 1 - *m_firstDisk != top)
            return m_tally.illegal(message("Hanoi", "Disk %1 is not the top disk of peg %2.")
                                       .arg(*move.disk)
                                       .arg(m_setup->name(from)));
        if (const auto fault = m_position.apply(from, to, m_setup->rules))
            return m_tally.illegal(*fault);
        m_tally.legal(moveCode(from, to));
    }

    SetupPtr m_setup;
    Position m_position;
    int m_firstPeg;
    bool m_numbersLines;
    int m_lines = 0;
    Tally& m_tally;
    MoveParser m_parser;
    std::optional<int> m_firstDisk;
    bool m_usesNumbers = false;
};

/// Gathers what a log gives away about its set-up.
class SetupClues {
public:
    bool read(const LogLine& line)
    {
        if (isDrawing(line))
            readDrawing(line.text);
        for (const WrittenMove& move : m_parser.parse(line)) {
            const int from = std::min(move.from.value, mostPegs);
            const int to = std::min(move.to.value, mostPegs);
            m_numbered = move.from.kind == WrittenPeg::Kind::Number;
            m_lowest = std::min({m_lowest, from, to});
            m_highest = std::max({m_highest, from, to});
            m_source = m_source.value_or(from);
            m_disks = std::max(m_disks, std::min(move.disk.value_or(0), mostDisks + 1));
            ++m_heights[to];
            m_disks = std::max(m_disks,
                               static_cast<int>(std::min<std::int64_t>(-(--m_heights[from]), mostDisks + 1)));
        }
        return true;
    }

    std::vector<Settings> setups() const
    {
        if (!m_firstDrawing.empty())
            return {{{"start", m_firstDrawing}, {"goal", m_lastDrawing}}};
        if (!m_source)
            return {};
        const int base = m_numbered && m_lowest > 0 ? 1 : 0;
        const int pegs = std::clamp(m_highest - base + 1, 3, mostPegs);
        const auto fullest = static_cast<int>(std::ranges::max_element(m_heights) - m_heights.begin());
        const int from = *m_source - base;
        const int to = m_heights[fullest] == m_disks && fullest != *m_source ? fullest - base
                       : from == pegs - 1                                    ? 0
                                                                             : pegs - 1;
        return {{{"disks", std::to_string(m_disks)},
                 {"pegs", std::to_string(pegs)},
                 {"from", std::to_string(from + 1)},
                 {"to", std::to_string(to + 1)}}};
    }

private:
    void readDrawing(std::string_view row)
    {
        if (row.starts_with('(')) {
            m_lastDrawing = joined(std::exchange(m_piles, {}), "/");
            m_firstDrawing = m_firstDrawing.empty() ? m_lastDrawing : m_firstDrawing;
            return;
        }
        const auto cells = words(row);
        m_piles.resize(std::min<std::size_t>(cells.size(), mostPegs));
        for (std::size_t peg = 0; peg < m_piles.size(); ++peg) {
            if (cells[peg] != "|" && m_piles[peg].size() < 4 * mostDisks)
                m_piles[peg].insert(0, replaced(cells[peg], "*", "") + ' ');
        }
    }

    MoveParser m_parser;
    /// Disks gained, by peg as written.
    std::array<std::int64_t, mostPegs + 1> m_heights{};
    std::optional<int> m_source;
    int m_lowest = mostPegs;
    int m_highest = 0;
    int m_disks = 0;
    bool m_numbered = false;
    std::vector<std::string> m_piles;
    std::string m_firstDrawing;
    std::string m_lastDrawing;
};

class HanoiDialect final : public LogDialect {
public:
    std::vector<std::string> columns() const override { return {"disk", "from", "to"}; }

    std::vector<std::unique_ptr<LogReader>> readers(const Problem& problem, const Settings& given,
                                                    Tally& tally) const override
    {
        std::vector<std::unique_ptr<LogReader>> all;
        for (const bool numbersLines : {false, true}) {
            all.push_back(std::make_unique<HanoiReader>(setupOf(problem), 1, numbersLines, tally));
            if (!given.contains("peg-names"))
                all.push_back(std::make_unique<HanoiReader>(setupOf(problem), 0, numbersLines, tally));
        }
        return all;
    }

    bool isTranscript(std::string_view head) const override
    {
        return head.find("\nstart\n") != std::string_view::npos || head.starts_with("start\n");
    }

    std::vector<Settings> guessSetups(const LogScanner& log, Control& control) const override
    {
        SetupClues clues;
        log.scan(
            columns(), [&](const LogLine& line) { return clues.read(line); }, control);
        return clues.setups();
    }

    std::optional<Settings> setupAfter(const Problem& problem,
                                       std::span<const std::uint32_t> moves) const override
    {
        const SetupPtr setup = setupOf(problem);
        Position position = setup->start;
        for (const std::uint32_t code : moves) {
            const Move move = decodeMove(code, position);
            position.put(move.disk, move.to);
        }
        return Settings{{"start", positionText(position)},
                        {"goal", positionText(setup->goal)},
                        {"rules", problem.settings().at("rules")}};
    }
};

} // namespace

const LogDialect& logDialect()
{
    static const HanoiDialect dialect;
    return dialect;
}

} // namespace puzzlescope::hanoi
