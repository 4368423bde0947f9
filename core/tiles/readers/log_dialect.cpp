#include "core/tiles/readers/log_dialect.h"

#include "core/tiles/goals.h"
#include "core/tiles/moment.h"
#include "core/tiles/readers/board_reader.h"
#include "core/tiles/readers/log_readers.h"
#include "core/tiles/readers/undoing.h"

#include <deque>

namespace puzzlescope::tiles {
namespace {

/// The board that the most lines make, from their front or their back: its first rows may be a board too.
std::optional<Board> boardAtEnd(const std::deque<std::string>& lines, bool front,
                                std::optional<GridSize> size)
{
    std::optional<Board> board;
    std::string text;
    for (std::size_t count = 1; count <= lines.size(); ++count) {
        if (front)
            text.append(lines[count - 1]).append("\n");
        else
            text.insert(0, lines[lines.size() - count] + '\n');
        try {
            board = readBoard(text, size, {});
        } catch (const UserError&) {
            // Less than a board, or more.
        }
    }
    return board;
}

class TilesDialect final : public LogDialect {
public:
    std::vector<std::string> columns() const override { return {"tile", "direction"}; }

    std::vector<std::unique_ptr<LogReader>> readers(const Problem& problem, const Settings& given,
                                                    Tally& tally) const override
    {
        return slideReaders(setupOf(problem), given.contains("directions"), tally);
    }

    bool isTranscript(std::string_view head) const override
    {
        return head.find("initial state:") != std::string_view::npos;
    }

    /// Only a log that prints its boards gives its start away.
    std::vector<Settings> guessSetups(const LogScanner& log, Control& control) const override
    {
        constexpr std::size_t mostLines = longestSide + 1;
        std::deque<std::string> first;
        std::deque<std::string> last;
        bool claimsGoal = false;
        log.scan(
            columns(),
            [&](const LogLine& line) {
                claimsGoal = line.text.starts_with("goal state found");
                // A lone number is a size or a tile, and not a row.
                if (!isNumbersLine(line) || line.text.size() <= 2)
                    return false;
                if (first.size() < mostLines)
                    first.emplace_back(line.text);
                if (last.size() == mostLines)
                    last.pop_front();
                last.emplace_back(line.text);
                return true;
            },
            control);
        const auto start = boardAtEnd(first, true, std::nullopt);
        if (!start)
            return {};
        const auto end = boardAtEnd(last, false, start->size());
        std::string goal = end && claimsGoal ? boardText(*end) : "blank-last";
        for (const Choice& standard : standardGoals())
            goal = standardGoal(standard.value, start->size()) == end ? standard.value : goal;
        return {{{"start", boardText(*start)}, {"goal", goal}}};
    }

    std::optional<Settings> undoFromGoal(const LogScanner& log, Control& control) const override
    {
        return startByUndoing(log, control);
    }

    std::optional<Settings> setupAfter(const Problem& problem,
                                       std::span<const std::uint32_t> moves) const override
    {
        Board board = setupOf(problem)->start;
        for (const std::uint32_t tile : moves)
            board.slideFrom(
                neighbour(board.size(), board.blank(), *board.directionTo(static_cast<Tile>(tile))));
        Settings settings = problem.settings();
        settings["start"] = boardText(board);
        return settings;
    }
};

} // namespace

const LogDialect& logDialect()
{
    static const TilesDialect dialect;
    return dialect;
}

} // namespace puzzlescope::tiles
