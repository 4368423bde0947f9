#include "core/knight/readers/written_squares.h"

#include "core/check/log_scanner.h"
#include "core/knight/notation.h"

namespace puzzlescope::knight {
namespace {

/// "a b c d e", above or below a grid.
bool namesFiles(const std::vector<Token>& tokens)
{
    int column = 0;
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::Comma && (!token.isWord() || token.text != fileName(column++)))
            return false;
    }
    return column > 2;
}

} // namespace

void parseSquares(const LogLine& line, std::vector<WrittenSquare>& squares)
{
    squares.clear();
    const std::vector<Token>& tokens = line.tokens;
    if (namesFiles(tokens))
        return;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.isNumber()) {
            squares.push_back({{}, token.value});
        } else if (token.isWord() && token.text.size() <= 4 && i + 1 < tokens.size() &&
                   tokens[i + 1].isNumber() && tokens[i + 1].glued) {
            squares.push_back({token.text, tokens[++i].value});
        } else if (token.kind == Token::Kind::Blank || token.kind == Token::Kind::Negative) {
            squares.emplace_back();
        } else if (token.isOneOf({"step"}) && i + 2 < tokens.size() && tokens[i + 1].isNumber()) {
            ++i;
        } else if (token.kind == Token::Kind::Arrow || token.isOneOf({"to"})) {
            if (!squares.empty())
                squares.back().leadsOn = true;
        } else if (token.kind != Token::Kind::Open && token.kind != Token::Kind::Comma &&
                   !token.isOneOf(
                       {"jump", "jumps", "move", "from", "square", "knight", "row", "col", "column"}) &&
                   (!token.isOneOf({"moves"}) || i + 1 == tokens.size() || !tokens[i + 1].isOneOf({"to"}))) {
            requireProse(line, token);
            return squares.clear();
        }
    }
}

bool isHeading(std::span<const WrittenSquare> squares)
{
    std::uint64_t next = squares.empty() || squares[0].number == 0U ? 0 : 1;
    return squares.size() > 2 && std::ranges::all_of(squares, [&](const WrittenSquare& square) {
               return square.letters.empty() && square.number == next++;
           });
}

int columnNamed(std::string_view letters, int columns)
{
    int file = 0;
    for (const char letter : letters)
        file = file * 26 + (letter - 'a' + 1);
    return file > columns && letters.size() > 1 && letters[0] == 'n' ? columnNamed(letters.substr(1), columns)
                                                                     : file - 1;
}

bool isInPairs(const LogLine& line, std::size_t numbers)
{
    const auto count = [&](Token::Kind kind) {
        return static_cast<std::size_t>(std::ranges::count(line.tokens, kind, &Token::kind));
    };
    const std::size_t opens = count(Token::Kind::Open);
    if (line.isPart)
        return opens > numbers / 3 || count(Token::Kind::Comma) <= numbers / 2 + 1;
    return numbers % 2 == 0 &&
           (numbers == 2 || opens >= numbers / 2 || count(Token::Kind::Comma) == numbers / 2);
}

} // namespace puzzlescope::knight
