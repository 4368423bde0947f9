#pragma once

#include "core/check/log_line.h"

#include <optional>
#include <span>

namespace puzzlescope::knight {

/// A square as a log writes it.
struct WrittenSquare {
    /// Empty for a bare number.
    std::string_view letters;
    /// Empty for a mark that stands for a square not visited.
    std::optional<std::uint64_t> number;
    /// An arrow or "to" follows.
    bool leadsOn = false;
};

/// Fills `squares`, and leaves it empty for a remark. Throws UserError.
void parseSquares(const LogLine& line, std::vector<WrittenSquare>& squares);
/// The column that a file's letters name, without any N for the piece that would put it beyond `columns`.
int columnNamed(std::string_view letters, int columns);
/// Whether a line numbers a grid's columns. No row of visits could count up like that.
bool isHeading(std::span<const WrittenSquare> squares);
/// Whether the numbers of a line are written two by two.
bool isInPairs(const LogLine& line, std::size_t numbers);

} // namespace puzzlescope::knight
