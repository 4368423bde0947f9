#include "core/tiles/grading/board_finder.h"

#include "core/base/text.h"

#include <cmath>

namespace puzzlescope::tiles {
namespace {

std::size_t distinctTiles(std::span<const Tile> cells, std::size_t boardCells)
{
    std::vector<bool> isSeen(boardCells);
    for (const Tile tile : cells) {
        if (tile < boardCells)
            isSeen[tile] = true;
    }
    return static_cast<std::size_t>(std::count(isSeen.begin(), isSeen.end(), true));
}

bool spellsBlank(const LogLine& line, std::size_t index)
{
    using enum Token::Kind;
    const Token& token = line[index];
    const Token& next = line[index + 1];
    const bool isKey = next.kind == Colon || (next.glued && (next.isNumber() || next.kind == Open));
    const bool isSign = token.kind == Other && !token.text.empty() &&
                        std::string_view("?#^@~■▪").find(token.text) != std::string_view::npos;
    // The hyphens of "1-2-3" only divide the cells.
    const bool dividesCells =
        token.glued && token.text == "-" && line.columnOf(token) + 1 == line.columnOf(next);
    const bool isDash = token.text == "-" && !dividesCells && line[index - 1].kind != Blank;
    const bool isWord =
        !isKey && token.isOneOf({"b", "e", "x", "o", "m", "none", "null", "nil", "xx", "blank"});
    return token.kind == Blank || token.text == "-1" || isSign || isDash || isWord;
}

} // namespace

bool isPermutation(std::span<const Tile> cells)
{
    return distinctTiles(cells, cells.size()) == cells.size();
}

/// Adds the cells of the token at `index`, and moves that on to the last token that they take.
void BoardFinder::addCells(const LogLine& line, std::size_t& index, Run& run) const
{
    const Token& token = line[index];
    const std::string_view text = line.text;
    std::size_t left = line.columnOf(token);
    // Where every tile has one digit, "123456780", "1234_5678" and "123" have a cell for each character.
    if (m_size.cells() <= 10 && !token.glued) {
        const std::size_t first =
            left > 0 && (text[left - 1] == '_' || text[left - 1] == '*') ? left - 1 : left;
        const std::size_t length =
            std::min(text.find_first_not_of("0123456789_*xb", first), text.size()) - first;
        const bool fillsBoardOrRow =
            std::cmp_equal(length, m_size.cells()) || (std::cmp_equal(length, m_size.columns) && length > 2);
        if (fillsBoardOrRow && std::ranges::count_if(text.substr(first, length), std::not_fn(isDigit)) <= 1) {
            for (left = first; left < first + length; ++left)
                run.cells.push_back(
                    {static_cast<Tile>(isDigit(text[left]) ? (text[left] - '0') % m_size.cells() : 0), left,
                     left + 1});
            while (index + 1 < line.size() && line.columnOf(line[index + 1]) < left)
                ++index;
            run.mayBeProse = true;
            return;
        }
    }
    const bool isTile = token.isNumber() && !std::cmp_equal(token.value, m_size.cells());
    run.cells.push_back({static_cast<Tile>(isTile ? std::min<std::uint64_t>(token.value, 9999) : 0), left,
                         left + token.text.size()});
}

BoardFinder::Run BoardFinder::longestRun(const LogLine& line) const
{
    using enum Token::Kind;
    Run longest;
    Run run;
    bool hasNumber = false;
    for (std::size_t index = 0; index <= line.size(); ++index) {
        const Token& token = line[index];
        const bool isDigitsAfterBlank = token.isLetter() && line[index + 1].glued &&
                                        line[index + 1].text.size() > 1 && token.isOneOf({"b", "x"});
        if (token.isNumber() || isDigitsAfterBlank || spellsBlank(line, index)) {
            run.firstToken = run.cells.empty() ? index : run.firstToken;
            hasNumber = hasNumber || token.isNumber() || isDigitsAfterBlank;
            addCells(line, index, run);
            run.endToken = index + 1;
        } else if (token.kind != Open && token.kind != Close && token.kind != Comma && token.kind != Bar &&
                   token.kind != Arrow && token.text != "<" && token.text != "node") {
            if (std::exchange(hasNumber, false) && run.cells.size() > longest.cells.size())
                std::swap(longest, run);
            run.cells.clear();
            run.mayBeProse = false;
        }
    }
    longest.line = line.number;
    return longest;
}

bool BoardFinder::takeWholeBoards(const LogLine& line, Run run)
{
    const auto cells = static_cast<std::size_t>(m_size.cells());
    if (line.continues)
        run.cells.insert(run.cells.begin(), m_carried.begin(), m_carried.end());
    m_carried.clear();
    const std::size_t count = run.cells.size();
    const auto boardAt = [&](std::size_t first) {
        PositionCode board(std::min(cells, count - first));
        std::ranges::transform(std::span(run.cells).subspan(first, board.size()), board.begin(), &Cell::tile);
        return board;
    };
    const auto take = [&](std::size_t first) {
        settleRows();
        m_log.positions.push_back({boardAt(first), line.number, line.number});
        m_flatTemplate = line.templateAt(run.firstToken);
    };
    if (count + 1 < cells)
        return false;
    // Numbers that nearly make a board are one with a mistake in it, if a good board was printed in the same
    // words.
    const bool isFlawedBoard = m_flatTemplate == line.templateAt(run.firstToken) && count <= cells &&
                               distinctTiles(boardAt(0), cells) + 2 >= cells;
    const bool isFirstWhole = count >= cells && isPermutation(boardAt(0));
    if (isFlawedBoard || (isFirstWhole && (count % cells == 0 || count > 2 * cells))) {
        std::size_t first = 0;
        for (; first == 0 || first + cells <= count; first += cells)
            take(first);
        m_carried.assign(run.cells.begin() + static_cast<std::ptrdiff_t>(std::min(first, count)),
                         run.cells.end());
        return true;
    }
    // A board may have an index before it, or scores after it. If both readings fit, that of the last such
    // line is taken.
    const std::size_t extra = count > cells && count <= cells + 4 ? count - cells : 0;
    for (std::size_t tried = 0; extra > 0 && tried <= extra; ++tried) {
        const std::size_t first = (m_lead.value_or(extra == 1 ? 1 : 0) + tried) % (extra + 1);
        if (!isPermutation(boardAt(first)))
            continue;
        m_lead = first;
        take(first);
        std::vector<float> figures;
        for (const Token& token : line.tokens) {
            if (const auto figure = line.columnOf(token) >= run.cells[first + cells - 1].right
                                        ? parseDecimal(token.text)
                                        : std::nullopt)
                figures.push_back(static_cast<float>(*figure));
        }
        if (figures.size() == 3)
            m_figures.push_back({m_log.positions.size() - 1, {figures[0], figures[1], figures[2]}});
        return true;
    }
    return false;
}

/// Joins rows into a board. One row may be a cell short: its blank is then a space, where its text has the
/// widest gap.
std::optional<WrittenPosition> BoardFinder::boardOf(const std::vector<const Run*>& rows) const
{
    const auto isShort = [this](const Run* row) { return std::ssize(row->cells) < m_size.columns; };
    if (std::ssize(rows) != m_size.rows || std::ranges::count_if(rows, isShort) > 1)
        return std::nullopt;
    std::size_t indent = SIZE_MAX;
    std::size_t gap = SIZE_MAX;
    for (const Run* row : rows) {
        indent = isShort(row) ? indent : std::min(indent, row->cells[0].left);
        for (std::size_t index = 1; !isShort(row) && index < row->cells.size(); ++index)
            gap = std::min(gap, row->cells[index].left - row->cells[index - 1].right);
    }
    WrittenPosition board{{}, rows.front()->line, rows.back()->line};
    for (const Run* row : rows) {
        // A one-digit tile among two-digit ones is padded by one.
        std::size_t widest = m_size.cells() > 10 ? 1 : 0;
        std::size_t space = row->cells.size();
        for (std::size_t index = 0; index < row->cells.size(); ++index) {
            const std::size_t left = row->cells[index].left;
            const std::size_t spare =
                left - std::min(index == 0 ? indent : row->cells[index - 1].right + gap, left);
            // The other rows' brackets may be wider than this one's.
            if (spare > std::max<std::size_t>(widest, index == 0 && gap > 0 ? 1 : 0)) {
                widest = spare;
                space = index;
            }
            board.cells.push_back(row->cells[index].tile);
        }
        if (isShort(row))
            board.cells.insert(board.cells.end() - static_cast<std::ptrdiff_t>(row->cells.size() - space), 0);
    }
    return board;
}

void BoardFinder::takeRow(Run row)
{
    const auto height = static_cast<std::size_t>(m_size.rows);
    m_rows.push_back(std::move(row));
    for (const bool takesProse : {true, false}) {
        std::vector<const Run*> rows;
        std::size_t first = m_rows.size();
        while (first > 0 && rows.size() < height) {
            if (const Run& earlier = m_rows[--first]; takesProse || !earlier.mayBeProse)
                rows.insert(rows.begin(), &earlier);
        }
        if (auto board = boardOf(rows); board && isPermutation(board->cells)) {
            m_rows.resize(first);
            settleRows();
            m_log.positions.push_back(std::move(*board));
            return;
        }
    }
    if (m_rows.size() >= 3 * height)
        settleFirstRows(m_log.positions.empty() ? 1 : height);
}

/// Gives up on the oldest rows that wait. If they follow a good board and have its shape and a blank, they
/// are a board with a mistake in it.
void BoardFinder::settleFirstRows(std::size_t count)
{
    std::vector<const Run*> rows;
    for (std::size_t index = 0; index < count; ++index) {
        if (!m_rows[index].mayBeProse)
            rows.push_back(&m_rows[index]);
    }
    auto board = m_log.positions.empty() ? std::nullopt : boardOf(rows);
    const auto hasBlank = [](const Run* row) { return std::ranges::count(row->cells, 0, &Cell::tile) > 0; };
    if (board && std::ranges::any_of(rows, hasBlank)) {
        m_log.positions.push_back(std::move(*board));
        rows.clear();
    }
    for (const Run* row : rows) {
        std::vector<Tile> numbers(row->cells.size());
        std::ranges::transform(row->cells, numbers.begin(), &Cell::tile);
        if (hasBlank(row))
            m_log.leaveOver(row->line, message("Tiles", "These rows don't make up a whole board."));
        else
            m_takeStray(numbers, row->line);
        --m_log.positionLineCount;
    }
    m_rows.erase(m_rows.begin(), m_rows.begin() + static_cast<std::ptrdiff_t>(count));
}

void BoardFinder::settleRows()
{
    while (!m_rows.empty())
        settleFirstRows(std::min<std::size_t>(m_rows.size(), m_size.rows));
}

std::pair<std::size_t, std::size_t> BoardFinder::read(const LogLine& line)
{
    Run run = longestRun(line);
    const auto width = std::ssize(run.cells);
    const std::pair tokens(run.firstToken, run.endToken);
    const bool isAlone = line.standsAlone(run.firstToken, run.endToken);
    const bool isInRange =
        std::ranges::all_of(run.cells, [this](const Cell& cell) { return cell.tile <= m_size.cells(); });
    const bool hasRowsWidth =
        width == m_size.columns || (width + 1 == m_size.columns && width > 1 && isAlone);
    const bool isSum = line.text.find(" + ") != std::string::npos;
    if (hasRowsWidth && isInRange && !isSum) {
        const bool isSure = isAlone && !run.mayBeProse;
        run.mayBeProse = !isSure;
        const std::size_t before = m_log.positions.size();
        takeRow(std::move(run));
        return isSure || m_log.positions.size() > before ? tokens : std::pair<std::size_t, std::size_t>();
    }
    return takeWholeBoards(line, std::move(run)) ? tokens : std::pair<std::size_t, std::size_t>();
}

void BoardFinder::finish()
{
    settleRows();
    const auto addsUp = [](const auto& entry) {
        return std::abs(entry.second[0] + entry.second[1] - entry.second[2]) < 0.11F;
    };
    if (2 * std::ranges::count_if(m_figures, addsUp) <= std::ssize(m_figures))
        return;
    // The first board's 0 tells which figure is g.
    const bool isHFirst = m_figures[0].second[0] > m_figures[0].second[1];
    for (const auto& [index, figures] : m_figures)
        m_log.positions[index].scores = {figures[isHFirst ? 1 : 0], figures[isHFirst ? 0 : 1], figures[2]};
}

} // namespace puzzlescope::tiles
