#include "core/tiles/boards/board_lines.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/text/csv.h"
#include "core/text/decoder.h"
#include "core/text/tokens.h"

#include <algorithm>
#include <utility>

namespace puzzlescope::tiles {
namespace {

std::uint32_t tileOf(const Token& token)
{
    // Data frames write whole numbers as "7.0" or "7.00".
    const bool isWhole =
        token.kind == Token::Kind::Decimal && parseDecimal(token.text) == static_cast<double>(token.value);
    if (token.isNumber() || isWhole)
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(token.value, WrittenCell::noTile - 1));
    const bool isBlank =
        token.kind == Token::Kind::Blank
            ? token.text.size() <= 2 || token.text == "□"
            : token.text == "?" || token.text == "-" || token.isOneOf({"x", "xx", "b", "none", "null"});
    return isBlank ? 0 : WrittenCell::noTile;
}

/// Adds a cell for each run of tokens that touch, so that "3x3", "I3" and "1234_5678" each stay whole.
void appendCells(const TokenLine& line, bool partsAtHyphens, WrittenRow& cells)
{
    using enum Token::Kind;
    // The tokenizer drops a blank that touches a number.
    constexpr std::string_view dropped = "_.*";
    const auto isHyphen = [](const Token& token) { return token.text == "-" || token.text == "–"; };
    // A hyphen that stands alone is the blank, unless there is one between every two cells, as in "1 - 2 -
    // 3".
    bool alternates = line.size() >= 5;
    for (std::size_t index = 1; alternates && index < line.size(); index += 2)
        alternates = isHyphen(line[index]);
    std::size_t begin = 0;
    std::size_t end = std::string_view::npos;
    for (Token token : line.tokens) {
        const bool touchesCell = line.columnOf(token) == end;
        const bool isSeparator =
            token.kind == Open || token.kind == Close || token.kind == Comma || token.kind == Bar;
        if (isSeparator || (partsAtHyphens && isHyphen(token) && (touchesCell || alternates)))
            continue;
        if (partsAtHyphens && token.kind == Negative && touchesCell)
            token = {.kind = Number, .text = token.text.substr(1), .value = token.value};
        const std::size_t first = line.columnOf(token);
        if (first != end) {
            begin = line.raw.substr(0, first).find_last_not_of(dropped) + 1;
            cells.emplace_back();
        }
        end = std::min(line.raw.find_first_not_of(dropped, first + token.text.size()), line.raw.size());
        cells.back().text = line.raw.substr(begin, end - begin);
        cells.back().value = end - begin == token.text.size() ? tileOf(token) : WrittenCell::noTile;
    }
}

bool isWordCharacter(char c)
{
    return isLetter(c) || static_cast<unsigned char>(c) >= 0x80;
}

bool hasWord(std::string_view text)
{
    // Between digits, a byte that could not be decoded is more likely a no-break space than a letter.
    const std::string own =
        std::ranges::any_of(text, isDigit) ? replaced(text, replacementCharacter, " ") : std::string(text);
    return std::ranges::adjacent_find(
               own, [](char a, char b) { return isWordCharacter(a) && isWordCharacter(b); }) != own.end();
}

/// A title has real words, and is not mostly numbers: "I3" and "1 2 three" are mistakes, to be reported.
bool isTitle(std::string_view line)
{
    if (std::ranges::none_of(line, isWordCharacter))
        return false;
    WrittenRow parts;
    appendCells(TokenLine(line), false, parts);
    const auto cells =
        std::ssize(parts) - std::ranges::count(parts, WrittenCell::noTile, &WrittenCell::value);
    const auto wordCount = std::ranges::count_if(
        parts, [](const WrittenCell& part) { return part.value != 0 && hasWord(part.text); });
    return (wordCount >= 1 && 2 * cells <= std::ssize(parts)) || (wordCount >= 2 && cells <= 3);
}

/// Empty unless the line is "c1,c2,c3" or ",0,1,2". True for the second kind, whose rows have headings too.
std::optional<bool> spreadsheetHeadings(std::string_view line)
{
    std::vector<std::string> cells = csvFields(line, csvDelimiter(line));
    const bool hasCorner = line.find_first_of(",;\t") == 0;
    std::erase(cells, "");
    std::uint64_t next = 0;
    const auto isHeading = [&](std::string_view cell) {
        return isLetter(cell[0]) || (hasCorner && parseWhole(cell) == next++);
    };
    const bool areAll = cells.size() >= 2 && std::ranges::all_of(cells, isHeading);
    return areAll && (next == 0 || (next > 2 && line[0] != '\t')) && !std::ranges::all_of(cells, hasWord)
               ? std::optional(hasCorner)
               : std::nullopt;
}

bool isRule(std::string_view line)
{
    return trimmed(line).starts_with("```") || line.find_first_not_of(" \t\r-=+|:") == std::string_view::npos;
}

class LineScanner {
public:
    /// Gives each line to `take`. If that returns false, this stops and returns false too.
    bool scan(std::string_view text, const std::function<bool(WrittenLine&)>& take)
    {
        constexpr std::size_t longestLine = 100'000;
        for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
            end = std::min(text.find('\n', start), text.size());
            const std::string_view line = text.substr(start, end - start);
            ++m_number;
            const std::size_t comment = std::min(line.find('#'), line.find("//"));
            // A comment of a word or two, such as "# goal", is a title.
            if (comment == line.find_first_not_of(" \t") && comment != std::string_view::npos &&
                line.size() <= longestLine && words(line).size() <= 3)
                noteTitle(line);
            if (std::min(comment, line.size()) > longestLine)
                throw UserError(
                    message("Tiles",
                            "Line %1 is far too long for a board. Put each board on a line of its own.")
                        .arg(m_number));
            scanLine(line.substr(0, comment));
            if (auto written = std::exchange(m_found, std::nullopt); written && !take(*written))
                return false;
        }
        return true;
    }

private:
    void scanLine(std::string_view line)
    {
        if (const auto end = line.find_last_of(":="); end != std::string_view::npos && !isRule(line)) {
            const std::string_view label = trimmed(line.substr(0, end));
            const std::string_view rest = line.substr(end + 1);
            // "Start: 1 2 …" and "7: 1 2 …" label a board; "Moves: 22" and "sep=;" are titles.
            if (hasWord(label) || parseWhole(label) || (label.size() == 1 && isLetter(label[0]))) {
                noteTitle(label);
                WrittenRow values;
                appendCells(TokenLine(rest), false, values);
                if (values.size() == 1 && values[0].text.size() < 4 &&
                    values[0].value != WrittenCell::noTile &&
                    rest.find_first_of("[({|") == std::string_view::npos)
                    return;
                line = rest;
            }
        }
        if (const auto headings = m_hasRows ? std::nullopt : spreadsheetHeadings(line))
            m_skipsFirstColumn = *headings;
        else if (isTitle(line))
            noteTitle(line);
        else if (!isRule(line) && m_skipsFirstColumn)
            scanRows(line.substr(std::min(line.find_first_of(",;\t"), line.size() - 1) + 1));
        else if (!isRule(line))
            scanRows(line);
    }

    void noteTitle(std::string_view title)
    {
        const std::string lower = lowercase(title);
        const auto mentions = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
        m_goalFollows = (mentions("goal") || mentions("target") || mentions("final")) && !mentions("start") &&
                        !mentions("initial");
        m_puzzleFollows =
            !m_goalFollows && std::ranges::any_of(title, isDigit) &&
            (mentions("puzzle") || mentions("board") || mentions("exercise") || mentions("problem"));
    }

    void scanRows(std::string_view line)
    {
        const bool bracketed = m_depth > 0 || line.find_first_of("[({") != std::string_view::npos;
        for (const char c : line)
            m_depth += c == '[' || c == '(' || c == '{' ? 1 : c == ']' || c == ')' || c == '}' ? -1 : 0;

        WrittenLine written{m_number, {}, m_goalFollows, m_puzzleFollows};
        // MATLAB writes rows as [1 2 3; 4 5 6].
        for (const std::string_view row : split(line, bracketed ? "/;[](){}" : "/")) {
            WrittenRow cells;
            // In a program's list, " " is the blank, which the CSV reader would take for an empty field.
            scanCells(bracketed ? replaced(row, "\"", "'") : row, bracketed, cells);
            if (std::ranges::any_of(cells, [](const WrittenCell& cell) { return !cell.text.empty(); }))
                written.rows.push_back(std::move(cells));
        }
        if (!written.rows.empty()) {
            m_found = std::move(written);
            m_hasRows = true;
            m_goalFollows = false;
            m_puzzleFollows = false;
        }
    }

    void scanCells(std::string_view row, bool bracketed, WrittenRow& cells)
    {
        // Tabs delimit cells unless they only line up numbers that commas already part.
        const auto comma = row.find_first_of(",;");
        const auto fields = csvFields(row, comma == std::string_view::npos ? '\t' : row[comma]);
        for (const std::string& field : fields) {
            const std::size_t before = cells.size();
            if (field.find_first_of(",;") != std::string::npos) {
                scanCells(field, bracketed, cells);
                continue;
            }
            m_tokens.assign(field);
            appendCells(m_tokens, true, cells);
            for (const WrittenCell& cell : std::span(cells).subspan(before))
                requireTiles(cell);
            if (cells.size() == before &&
                (bracketed ? field.find('\'') != std::string::npos : fields.size() > 1))
                cells.push_back({0, bracketed ? field : ""});
        }
    }

    /// Throws unless the cell is a tile, the blank, or a run of them.
    void requireTiles(const WrittenCell& cell) const
    {
        const std::string_view word = cell.text;
        if (cell.value != WrittenCell::noTile ||
            word.find_first_not_of(cellCharacters) == std::string_view::npos)
            return;
        const auto stray = std::ranges::find_if_not(word, isDigit);
        throw UserError((word.find(replacementCharacter) != std::string_view::npos
                             ? message("Tiles", "Line %1: \"%2\" is not a tile. Save the file as UTF-8.")
                         : static_cast<unsigned char>(*stray) < 0x80 && word.size() > 1
                             ? message("Tiles", "Line %1: \"%2\" is not a tile, because of the stray \"%3\".")
                             : message("Tiles", "Line %1: \"%2\" is not a tile."))
                            .arg(m_number)
                            .arg(excerpt(word))
                            .arg(excerpt(std::string_view(&*stray, 1))));
    }

    TokenLine m_tokens;
    std::optional<WrittenLine> m_found;
    int m_number = 0;
    int m_depth = 0;
    bool m_hasRows = false;
    bool m_skipsFirstColumn = false;
    bool m_goalFollows = false;
    bool m_puzzleFollows = false;
};

} // namespace

WrittenLines::WrittenLines(std::string_view text) : m_text(text)
{
    LineScanner().scan(text, [this](WrittenLine& line) {
        if (m_size++ <= maxHeld)
            m_head.push_back(std::move(line));
        return true;
    });
}

bool WrittenLines::all(const std::function<bool(const WrittenLine&)>& test, std::size_t from) const
{
    if (m_head.size() == m_size)
        return std::all_of(m_head.begin() + static_cast<std::ptrdiff_t>(m_dropped + from), m_head.end(),
                           test);
    std::size_t index = 0;
    return LineScanner().scan(
        m_text, [&](const WrittenLine& line) { return index++ < m_dropped + from || test(line); });
}

void WrittenLines::forEach(const std::function<void(const WrittenLine&)>& visit) const
{
    all([&](const WrittenLine& line) {
        visit(line);
        return true;
    });
}

} // namespace puzzlescope::tiles
