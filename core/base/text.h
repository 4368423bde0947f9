#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small text helpers that ignore the locale, so that logs and options read the same everywhere.
namespace puzzlescope {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string replaced(std::string_view text, std::string_view what, std::string_view with);
/// Splits the text at the separators, and keeps empty parts.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// Splits the text at the separators, and drops empty parts.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t\r\n");
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Reads a text of digits only. Returns nothing if there is anything else, or if the number needs more than
/// 64 bits.
std::optional<std::uint64_t> parseWhole(std::string_view text);
std::optional<double> parseDecimal(std::string_view text);
/// Writes a number with at most `decimals` places, and no trailing zeros.
std::string decimalText(double value, int decimals);

/// A user's text, made short and free of control characters, for quoting in a message.
std::string excerpt(std::string_view text, std::size_t longest = 40);

} // namespace puzzlescope
