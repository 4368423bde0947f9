#include "core/tiles/audit/values.h"

#include "core/base/text.h"
#include "core/text/csv.h"
#include "core/text/decoder.h"
#include "core/tiles/heuristics/formula_heuristic.h"

namespace puzzlescope::tiles {
namespace {

class ListedValues final : public Heuristic {
public:
    explicit ListedValues(std::shared_ptr<const DistanceTable> boards)
        : distanceTable(std::move(boards)), values(distanceTable->size(), noEstimate)
    {
    }

    std::vector<Cost> shares(const Board& /*board*/) const override { return {}; }
    Cost estimate(const Board& board) const override { return values[distanceTable->find(board)]; }

    std::shared_ptr<const DistanceTable> distanceTable;
    std::vector<Cost> values;
};

struct WrittenValue {
    std::string board;
    std::string h;
};

/// For a line with no other columns: the board is what comes before its last number.
WrittenValue splitValue(std::string_view line)
{
    line = line.substr(0, line.find_last_not_of(" \t\"')];,") + 1);
    std::size_t at = line.find_last_of(" \t,;:=/|)]>\"'") + 1;
    // Where commas part nothing else, one is a decimal point.
    if (at > 1 && line.find(',') == at - 1 && isDigit(line[at - 2]) && line.find_first_of(";\t") < at)
        at = line.find_last_not_of("0123456789-", at - 2) + 1;
    return {std::string(line.substr(0, at)), replaced(line.substr(at), ",", ".")};
}

/// Reads a board's tiles. On up to ten cells each tile is one digit, so no other character matters.
std::vector<Tile> digitsIn(std::string_view text)
{
    std::vector<Tile> tiles;
    for (const char c : text) {
        if (isDigit(c))
            tiles.push_back(static_cast<Tile>(c - '0'));
    }
    return tiles;
}

bool holdsBoard(std::string_view text)
{
    const std::vector<Tile> tiles = digitsIn(text);
    return tiles.size() >= 4 && std::ranges::is_permutation(
                                    tiles, digitsIn(std::string_view("0123456789").substr(0, tiles.size())));
}

/// Where a table has the board and its h. They are found by their headings, or else by what the first row
/// holds.
class ValueColumns {
public:
    /// Whether the line names the column of h, and holds no value.
    static bool isHeading(std::string_view line)
    {
        const auto names = fieldsOf(lowercase(line), delimiterOf(line));
        return std::ranges::any_of(names, namesH) && std::ranges::none_of(names, [](const std::string& name) {
                   return parseDecimal(name).has_value();
               });
    }

    /// `heading` is the last line above the first row, whatever it says. Throws UserError.
    ValueColumns(std::string_view heading, std::string_view firstRow)
        : m_delimiter(delimiterOf(isHeading(heading) ? heading : firstRow))
    {
        std::vector<std::string> names = fieldsOf(lowercase(heading), m_delimiter);
        const std::vector<std::string> fields = fieldsOf(firstRow, m_delimiter);
        if (!isHeading(heading) && names.size() != fields.size())
            names.assign(fields.size(), "?");
        // Columns c1 to c9, one for each cell, count as one.
        const auto isCell = [](const std::string& name) { return !name.empty() && isDigit(name.back()); };
        if (std::ranges::count_if(names, isCell) >= 4) {
            *std::ranges::find_if(names, isCell) = "board";
            std::erase_if(names, isCell);
        }
        m_h = indexIn(names, namesH);
        m_board = indexIn(names, [](const std::string& name) { return name == "board" || name == "state"; });
        const bool hasH = m_h < names.size();
        if ((!hasH || (m_h == 1 && names.size() == 2)) && holdsBoard(splitValue(firstRow).board))
            return;
        if (m_board == names.size())
            m_board = names.size() == 2 && hasH ? 1 - m_h : indexIn(fields, holdsBoard);
        if (m_board >= names.size() || fields.size() < names.size())
            return;
        m_count = names.size();
        for (std::size_t column = 0; column < m_count && !hasH; ++column) {
            const bool isIndex = names[column].empty() || names[column] == "id" || names[column] == "index";
            if (column == m_board || isIndex || !parseDecimal(numberIn(fields, column)))
                continue;
            if (std::exchange(m_h, column) < m_count)
                throw UserError(message(
                    "Audit", "Several columns hold numbers. Give the heuristic's the heading \"h\"."));
        }
    }

    WrittenValue read(std::string_view line) const
    {
        if (m_h >= m_count)
            return splitValue(line);
        const std::vector<std::string> fields = fieldsOf(line, m_delimiter);
        if (fields.size() < m_count)
            return {};
        const auto board = fields.begin() + static_cast<std::ptrdiff_t>(m_board);
        return {joined({board, fields.end() - static_cast<std::ptrdiff_t>(m_count - m_board - 1)}, " "),
                numberIn(fields, m_h)};
    }

private:
    static bool namesH(std::string_view name)
    {
        return std::ranges::count(words("h h(n) h_value heuristic value estimate"), name) > 0;
    }

    static char delimiterOf(std::string_view line)
    {
        return line.find_first_of(",;\t") == std::string_view::npos ? ' ' : csvDelimiter(line);
    }

    static std::vector<std::string> fieldsOf(std::string_view line, char delimiter)
    {
        std::vector<std::string> fields = csvFields(line, delimiter);
        if (delimiter == ' ')
            std::erase(fields, "");
        return fields;
    }

    template <class Test>
    static std::size_t indexIn(const std::vector<std::string>& texts, Test matches)
    {
        return static_cast<std::size_t>(std::ranges::find_if(texts, matches) - texts.begin());
    }

    /// A board that is not in quotes may take several fields, and so push the later columns along.
    std::string numberIn(const std::vector<std::string>& fields, std::size_t column) const
    {
        return replaced(fields[column > m_board ? column + fields.size() - m_count : column], ",", ".");
    }

    char m_delimiter;
    /// The number of columns, or 0 if each line is just a board and then its h.
    std::size_t m_count = 0;
    std::size_t m_board = 0;
    std::size_t m_h = 0;
};

/// Returns the goal for a file of values. Unless its size is given, that is taken from the first board.
Board goalOfValues(std::string_view firstBoard, const Settings& given)
{
    const int cells = static_cast<int>(digitsIn(firstBoard).size());
    const int rows = static_cast<int>(std::ranges::count(firstBoard, '/')) + 1;
    const bool hasRows =
        rows >= shortestSide && cells % rows == 0 && cells / rows >= shortestSide && cells <= maxCellsToList;
    return givenGoal(given, hasRows      ? GridSize{cells / rows, rows}
                            : cells == 4 ? GridSize{2, 2}
                                         : GridSize{3, 3});
}

void takeValue(std::string_view line, const WrittenValue& value, ListedValues& listed)
{
    const Board& goal = listed.distanceTable->goal();
    const auto& [board, written] = value;
    const std::vector<Tile> tiles = digitsIn(board);
    const auto moves = parseDecimal(written);
    if (!moves || !std::ranges::is_permutation(tiles, goal.tiles()))
        throw UserError(message("Audit", "\"%1\" is not a %2 board and then a number.")
                            .arg(excerpt(line))
                            .arg(goal.size().text()));
    if (*moves < 0 || *moves > FormulaHeuristic::maxMoves)
        throw UserError(message("Audit", "A heuristic must be from 0 to %1, not %2.")
                            .arg(static_cast<int>(FormulaHeuristic::maxMoves))
                            .arg(excerpt(written)));
    const DistanceTable::Id id = listed.distanceTable->find({goal.size(), tiles});
    if (id == search::noNode)
        throw UserError(message("Audit", "That board can't reach the goal %1. Was another goal meant?")
                            .arg(boardText(goal)));
    const auto h = static_cast<Cost>(std::round(*moves * oneMove));
    if (const Cost before = std::exchange(listed.values[id], h); before != noEstimate && before != h)
        throw UserError(message("Audit", "That board has had another value already."));
}

} // namespace

std::shared_ptr<const DistanceTable> everyBoard(const Board& goal, MoveCosts costs, const std::string& option,
                                                ProgressMonitor& monitor)
{
    if (goal.size().cells() > maxCellsToList)
        throw UserError(message("Audit", "Every board can be listed on up to %1 cells, and %2 has %3.")
                            .arg(maxCellsToList)
                            .arg(goal.size().text())
                            .arg(goal.size().cells()),
                        option);
    return DistanceTable::toAudit(goal, costs, monitor);
}

Audit auditValues(std::string_view text, const Settings& given, const Limits& limits,
                  ProgressMonitor& monitor)
{
    const std::string plain = plainSpaces(text);
    std::shared_ptr<ListedValues> listed;
    std::string_view heading;
    std::optional<ValueColumns> columns;
    Step number = 0;
    for (const std::string_view whole : split(plain, "\n")) {
        if (++number % 4096 == 0)
            monitor.poll({number});
        // Headings, remarks and fences have too few digits for a board, and begin with none.
        const std::string_view line = whole.substr(0, whole.find('#'));
        if (line.find_first_not_of(" \t,;") == std::string_view::npos)
            continue;
        if ((!isDigit(trimmed(line)[0]) && std::ranges::count_if(line, isDigit) < 4) ||
            (!columns && ValueColumns::isHeading(line))) {
            if (!columns && !ValueColumns::isHeading(heading))
                heading = line;
            continue;
        }
        try {
            if (!columns)
                columns.emplace(heading, line);
            const WrittenValue value = columns->read(line);
            if (!listed) {
                const Board goal = goalOfValues(value.board, given);
                listed = std::make_shared<ListedValues>(
                    everyBoard(goal, givenCosts(given, goal.size()), "values", monitor));
            }
            takeValue(trimmed(line), value, *listed);
        } catch (const UserError& error) {
            // A fault in --size or --goal is not the line's.
            if (!error.option().empty())
                throw;
            throw UserError(message("Audit", "Line %1: %2").arg(std::to_string(number)).arg(error.cause()),
                            "values");
        }
    }
    if (!listed)
        throw UserError(message("Audit", "It has no line with a board and then a number."), "values");
    return audit(listed, *listed->distanceTable, limits, monitor);
}

} // namespace puzzlescope::tiles
