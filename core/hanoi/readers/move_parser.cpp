#include "core/hanoi/readers/move_parser.h"

#include "core/check/log_scanner.h"

namespace puzzlescope::hanoi {
namespace {

using PegKind = WrittenPeg::Kind;

std::optional<WrittenPeg> pegByName(const Token& token)
{
    if (token.isOneOf({"source", "src", "start", "origin"}))
        return WrittenPeg{PegKind::Role, 0};
    if (token.isOneOf({"auxiliary", "aux", "spare", "helper", "temp", "via"}))
        return WrittenPeg{PegKind::Role, 1};
    if (token.isOneOf({"destination", "dest", "dst", "target", "goal", "end"}))
        return WrittenPeg{PegKind::Role, 2};
    if (token.isOneOf({"left", "middle", "centre", "center", "right"}))
        return WrittenPeg{PegKind::Letter, token.text == "left" ? 0 : token.text == "right" ? 2 : 1};
    return std::nullopt;
}

bool isDiskWord(const Token& token)
{
    return token.isOneOf({"disk", "disc", "ring", "plate"});
}

int smallValue(const Token& token)
{
    return static_cast<int>(std::min<std::uint64_t>(token.value, 2'000'000'000));
}

} // namespace

bool isDrawing(const LogLine& line)
{
    return line.text.find_first_not_of(" |*0123456789") == std::string_view::npos
               ? line.text.find_first_of("|*") != std::string_view::npos
               : line.text.starts_with("(1) ");
}

void MoveParser::add(WrittenPeg peg)
{
    if (m_from)
        m_moves.push_back({std::exchange(m_disk, std::nullopt), *std::exchange(m_from, std::nullopt), peg});
    else
        m_from = peg;
}

const Token* MoveParser::collect(const LogLine& line)
{
    const std::vector<Token>& tokens = line.tokens;
    const auto nextAfter = [&](std::size_t i) {
        static const Token none;
        const auto next = std::find_if(tokens.begin() + static_cast<std::ptrdiff_t>(i) + 1, tokens.end(),
                                       [](const Token& token) { return token.isWord() || token.isNumber(); });
        return next == tokens.end() ? &none : &*next;
    };
    // Three numbers alone are a disk and two pegs.
    const bool isTriple = !line.isPart && std::ranges::count_if(tokens, &Token::isNumber) == 3 &&
                          std::ranges::none_of(tokens, &Token::isWord);
    bool afterDiskWord = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.isNumber()) {
            const Token& next = *nextAfter(i);
            const bool leads =
                !m_from && !m_disk &&
                (isTriple || (next.isWord() && (next.text.size() == 1 || next.text == "from")));
            if (std::exchange(afterDiskWord, false) || leads)
                m_disk = smallValue(token);
            else
                add({PegKind::Number, smallValue(token)});
        } else if (token.isOneOf({"step"}) && i + 1 < tokens.size() && tokens[i + 1].isNumber()) {
            ++i;
        } else if (token.isWord()) {
            const std::string_view word = token.text;
            afterDiskWord = word.size() >= 4 && isDiskWord(token);
            if (word.size() == 1) {
                if (word != "a" || !isDiskWord(*nextAfter(i)))
                    add({PegKind::Letter, word[0] - 'a'});
            } else if (word.size() == 2 && word[0] <= 'h' && word[1] <= 'h') {
                add({PegKind::Letter, word[0] - 'a'});
                add({PegKind::Letter, word[1] - 'a'});
            } else if (afterDiskWord ||
                       token.isOneOf({"move", "from",   "to",    "rod",    "peg",   "tower", "pole", "stack",
                                      "post", "pillar", "moved", "moving", "moves", "the",   "top",  "of",
                                      "on",   "onto",   "is",    "take",   "and",   "put",   "it"})) {
                continue;
            } else if (const auto peg = pegByName(token)) {
                // In "from source A", the letter is the peg.
                const std::size_t after = nextAfter(i)->isOneOf({"peg", "rod", "tower"}) ? i + 1 : i;
                if (nextAfter(after)->text.size() != 1)
                    add(*peg);
            } else {
                return &token;
            }
        } else if (token.kind == Token::Kind::Negative ||
                   (token.kind == Token::Kind::Other && token.text != "#")) {
            return &token;
        }
    }
    return nullptr;
}

const std::vector<WrittenMove>& MoveParser::parse(const LogLine& line)
{
    m_moves.clear();
    if (isDrawing(line))
        return m_moves;
    const Token* const stray = collect(line);
    // A lone number or word is a count or a heading.
    const auto items = std::ranges::count_if(
        line.tokens, [](const Token& token) { return token.isNumber() || token.isWord(); });
    const bool isCount = m_moves.empty() && (items == 1 || line.text.find("moves") != std::string_view::npos);
    const auto placeOf = [&](std::string_view word) {
        return std::ranges::find(line.tokens, word, &Token::text);
    };
    if (m_moves.size() == 1 && placeOf("from") != line.tokens.end() && placeOf("to") < placeOf("from"))
        std::swap(m_moves[0].from, m_moves[0].to);
    if (stray) {
        requireProse(line, *stray);
        m_moves.clear();
    } else if (m_from && !line.isPart && !isCount) {
        throw UserError(message("Hanoi", "A move needs two pegs, and this names one."));
    }
    if (!line.isPart) {
        m_from.reset();
        m_disk.reset();
    }
    return m_moves;
}

} // namespace puzzlescope::hanoi
