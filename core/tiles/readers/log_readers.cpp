#include "core/tiles/readers/log_readers.h"

#include "core/base/text.h"
#include "core/tiles/game.h"

namespace puzzlescope::tiles {
namespace {

bool isPunctuation(const Token& token)
{
    return token.kind == Token::Kind::Open || token.kind == Token::Kind::Comma ||
           token.kind == Token::Kind::Arrow;
}

bool isBlankMark(const Token& token)
{
    return token.kind == Token::Kind::Blank || token.isOneOf({"x", "none"});
}

bool isFiller(const Token& token)
{
    return token.isOneOf({"move", "moved", "slide", "tile", "the", "to", "swap", "with", "goes", "moves"});
}

std::optional<Direction> directionNamed(const Token& token)
{
    constexpr std::array<std::string_view, 8> names{"up",    "down",  "left", "right",
                                                    "north", "south", "west", "east"};
    const auto* const found = std::ranges::find(names, token.text);
    return found == names.end()
               ? std::nullopt
               : std::optional(standardOrder[static_cast<std::size_t>(found - names.begin()) % 4]);
}

bool namesDirections(const Token& token)
{
    return token.isWord() &&
           (token.text.find_first_not_of("udlr") == std::string_view::npos || directionNamed(token));
}

bool namesBlank(const Token& token)
{
    return token.isOneOf({"blank", "space", "empty", "gap", "hole"});
}

/// Returns false for a remark, and throws UserError for nonsense.
bool holdsMoves(const LogLine& line)
{
    const auto stray = std::ranges::find_if_not(line.tokens, [](const Token& token) {
        return token.isNumber() || isPunctuation(token) || namesDirections(token) || isBlankMark(token) ||
               isFiller(token) || namesBlank(token);
    });
    if (stray != line.tokens.end())
        requireProse(line, *stray);
    const bool isCount = line.tokens.size() == 2 && line.tokens[1].isOneOf({"moves"});
    return stray == line.tokens.end() && !isCount;
}

class SlideReader : public LogReader {
public:
    SlideReader(SetupPtr setup, Tally& tally)
        : m_setup(std::move(setup)), m_board(m_setup->start), m_tally(tally)
    {
    }

    Message shortfall() const final { return shortfallOf(m_board, m_setup->goal); }

protected:
    const Board& board() const { return m_board; }
    Tally& tally() const { return m_tally; }

    void slide(std::uint64_t tile)
    {
        if (!m_tally.isPlaying())
            return m_tally.unplayed(1);
        if (tile >= m_board.tiles().size())
            return m_tally.illegal(message("Tiles", "There is no tile %1.").arg(std::to_string(tile)));
        if (const auto fault = m_board.apply(static_cast<Tile>(tile)))
            return m_tally.illegal(*fault);
        m_tally.legal(static_cast<std::uint32_t>(tile));
    }

private:
    SetupPtr m_setup;
    Board m_board;
    Tally& m_tally;
};

/// "R2D3", "up", "6 down", "blank up (tile 6)". Boards printed between the moves are passed over.
class DirectionReader final : public SlideReader {
public:
    /// With `numbersLines`, what looks like a tile is the number of the move.
    DirectionReader(SetupPtr setup, Tally& tally, Directions directions, bool numbersLines)
        : SlideReader(std::move(setup), tally), m_directions(directions), m_numbersLines(numbersLines)
    {
    }

    bool read(const LogLine& line) override
    {
        const std::vector<Token>& tokens = line.tokens;
        if (std::ranges::none_of(tokens, namesDirections))
            return isNumbersLine(line) || holdsMoves(line);
        if (!holdsMoves(line))
            return false;
        m_sawDirections = true;
        if (!line.isPart)
            m_tile.reset();
        bool byBlank = false;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const Token& token = tokens[i];
            byBlank = byBlank || namesBlank(token);
            if (token.isNumber())
                m_tile = token.value;
            if (!namesDirections(token))
                continue;
            m_saysBlank = m_saysBlank || byBlank;
            // "Tile 5 down" says whose direction it is.
            if (m_directions == Directions::Blank && !byBlank && i >= 2 && tokens[i - 2].isOneOf({"tile"}))
                throw OtherNotation();
            const auto word = directionNamed(token);
            const bool repeats = i + 1 < tokens.size() && tokens[i + 1].isNumber() && tokens[i + 1].glued;
            if (byBlank && i + 3 < tokens.size() && tokens[i + 2].isOneOf({"tile"}) &&
                tokens[i + 3].isNumber())
                m_tile = tokens[i + 3].value;
            for (std::size_t at = word ? token.text.size() - 1 : 0; at < token.text.size(); ++at) {
                const Direction named =
                    word.value_or(standardOrder[std::string_view("udlr").find(token.text[at]) % 4]);
                go(named, byBlank ? Directions::Blank : m_directions,
                   repeats && at + 1 == token.text.size() ? tokens[i + 1].value : 1);
            }
            i += repeats ? 1 : 0;
        }
        return true;
    }

    void finish() override
    {
        if (!m_sawDirections)
            throw OtherNotation();
    }

    Message reading() const override
    {
        return m_directions == Directions::Blank || m_saysBlank
                   ? message("Tiles", "Directions are the blank's.")
                   : message("Tiles", "Directions are the tile's.");
    }

private:
    /// However large the count, the edge of the board stops it within a few moves.
    void go(Direction named, Directions directions, std::uint64_t count)
    {
        if (m_numbersLines && std::exchange(m_tile, std::nullopt) != ++m_lines)
            throw OtherNotation();
        const auto tile = std::exchange(m_tile, std::nullopt);
        for (; count > 0 && tally().isPlaying(); --count) {
            const int cell = neighbour(board().size(), board().blank(), namedDirection(named, directions));
            if (cell < 0)
                tally().illegal(directions == Directions::Blank
                                    ? message("Tiles", "The blank can't go that way: it is at the edge.")
                                    : message("Tiles", "No tile can go that way: the blank is at the edge."));
            else if (tile && *tile != 0 && *tile != board()[cell])
                tally().illegal(message("Tiles", "That move would slide tile %1, not tile %2.")
                                    .arg(std::to_string(board()[cell]))
                                    .arg(std::to_string(*tile)));
            else
                slide(board()[cell]);
        }
        tally().unplayed(count);
    }

    Directions m_directions;
    bool m_numbersLines;
    std::uint64_t m_lines = 0;
    std::optional<std::uint64_t> m_tile;
    bool m_sawDirections = false;
    bool m_saysBlank = false;
};

class NumberReader final : public SlideReader {
public:
    using SlideReader::SlideReader;

    bool read(const LogLine& line) override
    {
        if (!holdsMoves(line))
            return false;
        if (std::ranges::any_of(line.tokens, namesDirections))
            throw OtherNotation();
        for (const Token& token : line.tokens) {
            if (token.isNumber())
                slide(token.value);
        }
        return true;
    }

    Message reading() const override { return message("Tiles", "Moves are the numbers of the tiles slid."); }
};

class BoardSequenceReader final : public SlideReader {
public:
    using SlideReader::SlideReader;

    bool read(const LogLine& line) override
    {
        if (!holdsMoves(line) || !isNumbersLine(line)) {
            if (std::ranges::any_of(line.tokens, namesDirections) && holdsMoves(line))
                throw OtherNotation();
            return false;
        }
        const GridSize size = board().size();
        // A number alone between boards is their size, or a count.
        if (line.tokens.size() == 1 && m_cells.empty() && line.text.size() <= 2 &&
            (size.columns > 2 || line.text.size() == 1))
            return true;
        m_omitsBlank = m_boards == 0 && size.columns > 2 && omitsBlank(line);
        if (m_omitsBlank)
            throw UserError(message(
                "Tiles", "This row of the start has no blank. Print the blank as 0 or _, not as a space."));
        for (const Token& token : line.tokens) {
            const bool isRun = token.isNumber() && size.cells() <= 10 &&
                               (std::ssize(token.text) == size.cells() ||
                                (std::ssize(token.text) == size.columns && size.columns > 2));
            for (const char digit : isRun ? token.text : std::string_view())
                add(static_cast<std::uint64_t>(digit - '0'));
            if (!isRun && !isPunctuation(token))
                add(token.value);
        }
        return true;
    }

    void finish() override
    {
        if (m_boards == 0)
            throw OtherNotation();
        if (!m_cells.empty())
            throw UserError(message("Tiles", "The last board is cut short."));
    }

    Message reading() const override { return message("Tiles", "A sequence of boards."); }
    bool hasRivals() const override { return !m_omitsBlank; }

private:
    /// Whether the line is the start's next row but for its blank, and the rows before were the start's too.
    bool omitsBlank(const LogLine& line) const
    {
        const auto columns = static_cast<std::size_t>(board().size().columns);
        const std::span<const Tile> start = board().tiles();
        if (m_cells.size() + columns > start.size() ||
            !std::ranges::equal(m_cells, start.first(m_cells.size())))
            return false;
        const auto next = start.subspan(m_cells.size(), columns);
        std::vector<std::uint64_t> row(next.begin(), next.end());
        return std::erase(row, 0) == 1 && std::ranges::equal(row, line.tokens, {}, {}, &Token::value);
    }

    void add(std::uint64_t value)
    {
        m_cells.push_back(static_cast<Tile>(std::min<std::uint64_t>(value, 9999)));
        if (m_cells.size() < board().tiles().size())
            return;
        const bool isFirst = m_boards++ == 0;
        if (isFirst && !std::ranges::is_permutation(m_cells, board().tiles()))
            throw OtherNotation();
        const auto blank = static_cast<int>(std::ranges::find(m_cells, 0) - m_cells.begin());
        const Tile tile = m_cells[board().blank()];
        if (blank < board().size().cells())
            std::swap(m_cells[blank], m_cells[board().blank()]);
        const bool follows = m_cells == board().tiles();
        m_cells.clear();
        if (isFirst && follows && tile == 0)
            return;
        if (tally().isPlaying() && (!follows || tile == 0))
            tally().illegal(
                isFirst ? message("Tiles", "The first board is neither the start nor one slide from it.")
                        : message("Tiles", "That board is not one slide from the board before."));
        else
            slide(tile);
    }

    std::vector<Tile> m_cells;
    std::uint64_t m_boards = 0;
    bool m_omitsBlank = false;
};

} // namespace

bool isNumbersLine(const LogLine& line)
{
    return std::ranges::all_of(line.tokens, [](const Token& token) {
        return token.isNumber() || isBlankMark(token) || isPunctuation(token);
    });
}

std::vector<std::unique_ptr<LogReader>> slideReaders(const SetupPtr& setup, bool directionsGiven,
                                                     Tally& tally)
{
    std::vector<std::unique_ptr<LogReader>> all;
    all.push_back(std::make_unique<BoardSequenceReader>(setup, tally));
    all.push_back(std::make_unique<NumberReader>(setup, tally));
    for (const bool numbersLines : {false, true}) {
        for (const Directions directions : {Directions::Tile, Directions::Blank}) {
            if (!directionsGiven || directions == setup->directions)
                all.push_back(std::make_unique<DirectionReader>(setup, tally, directions, numbersLines));
        }
    }
    return all;
}

} // namespace puzzlescope::tiles
