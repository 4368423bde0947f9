#include "core/check/log_line.h"

#include "core/base/text.h"

namespace puzzlescope {
namespace {

using TokenKind = Token::Kind;

/// The kind and length of a character outside ASCII. Spaces and quotes have no kind.
std::pair<std::optional<TokenKind>, std::size_t> wideCharacter(std::string_view text)
{
    for (const std::string_view arrow : {"→", "⇒", "➔", "–", "—"}) {
        if (text.starts_with(arrow))
            return {TokenKind::Arrow, arrow.size()};
    }
    for (const std::string_view space :
         {"\u00A0", "\xA0", "\u202F", "\u200B", "\uFEFF", "‘", "’", "“", "”"}) {
        if (text.starts_with(space))
            return {std::nullopt, space.size()};
    }
    return {TokenKind::Other,
            static_cast<std::size_t>(std::ranges::find_if(text, [](char c) { return (c & 0x80) == 0; }) -
                                     text.begin())};
}

} // namespace

void tokenize(LogLine& line)
{
    constexpr std::uint64_t cap = 1'000'000'000'000'000'000;
    const std::string_view text = line.text;
    const auto isAlphanumeric = [&](std::size_t at) {
        return at < text.size() && (isLetter(text[at]) || isDigit(text[at]));
    };
    line.tokens.clear();
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        const char c = text[at];
        end = at + 1;
        if (c == ' ')
            continue;
        Token token{.glued = at > 0 && isAlphanumeric(at - 1)};
        if (isLetter(c)) {
            token.kind = TokenKind::Word;
            while (end < text.size() && isLetter(text[end]))
                ++end;
        } else if (const bool negative = c == '-' && !token.glued && end < text.size() && isDigit(text[end]);
                   negative || isDigit(c)) {
            token.kind = negative ? TokenKind::Negative : TokenKind::Number;
            for (end = negative ? end : at; end < text.size() && isDigit(text[end]); ++end)
                token.value = std::min(cap, token.value * 10 + static_cast<std::uint64_t>(text[end] - '0'));
            // Data frames write whole numbers as "7.0".
            if (text.substr(end, 2) == ".0" && !isAlphanumeric(end + 2))
                end += 2;
        } else if (c == '-' || c == '>' || c == '=') {
            token.kind = TokenKind::Arrow;
            end = std::min(text.find_first_not_of("->=", at), text.size());
        } else if (c == '_' || c == '.' || c == '*') {
            end = std::min(text.find_first_not_of(c, at), text.size());
            if (token.glued || isAlphanumeric(end))
                continue;
            token.kind = TokenKind::Blank;
        } else if (c == '(' || c == '[' || c == '{') {
            token.kind = TokenKind::Open;
        } else if (c == ',') {
            token.kind = TokenKind::Comma;
        } else if ((c & 0x80) != 0) {
            const auto [kind, length] = wideCharacter(text.substr(at));
            end = at + length;
            if (!kind)
                continue;
            token.kind = *kind;
        } else if (std::string_view("\t\"')]};:/|+!`\x1A").find(c) != std::string_view::npos) {
            continue;
        }
        token.text = text.substr(at, end - at);
        line.tokens.push_back(token);
    }
}

} // namespace puzzlescope
