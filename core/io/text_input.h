#pragma once

#include <QStringConverter>

#include <string>
#include <string_view>

namespace puzzlescope {

inline constexpr long long mostInputMegabytes = 16;

/// Reads a small text file, or standard input for "-", as UTF-8. Throws UserError.
std::string readTextFile(const QString& path);

/// From the first four bytes.
QStringConverter::Encoding sniffEncoding(std::string_view bytes);
/// To UTF-8, from UTF-8, UTF-16 or, failing those, Latin-1.
std::string decodeText(std::string_view bytes);

/// Makes every kind of line end "\n" and every kind of space " ", and drops invisible marks.
std::string plainSpaces(std::string_view utf8);

} // namespace puzzlescope
