#pragma once

#include "core/base/message.h"

#include <algorithm>
#include <initializer_list>

namespace puzzlescope {

struct Token {
    /// A Blank is a lone "_", "." or "*". An Arrow is any of "->", ">", "→" and a dash between two things.
    enum class Kind { Word, Number, Negative, Blank, Arrow, Open, Comma, Other };

    Kind kind = Kind::Other;
    /// In lower case.
    std::string_view text;
    /// Capped far above any square, tile or disk.
    std::uint64_t value = 0;
    /// It touches the word or number before it, as in "a1" and "R2".
    bool glued = false;

    bool isWord() const { return kind == Kind::Word; }
    bool isNumber() const { return kind == Kind::Number; }
    bool isOneOf(std::initializer_list<std::string_view> words) const
    {
        return isWord() && std::ranges::find(words, text) != words.end();
    }
};

/// A line of a log without its comment, number or label. A very long line comes in several parts.
struct LogLine {
    /// In lower case.
    std::string_view text;
    std::vector<Token> tokens;
    bool isPart = false;
};

/// Replaces the line's tokens with those of its text.
void tokenize(LogLine& line);

} // namespace puzzlescope
