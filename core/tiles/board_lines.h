#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// The first stage of reading boards: from text to rows of cells, whatever the punctuation.
namespace puzzlescope::tiles {

struct WrittenCell {
    /// A blank of any spelling is 0.
    std::uint32_t value = 0;
    /// As written. Empty for an empty cell of a spreadsheet, which may be the blank or mere padding.
    std::string_view text;
};

using WrittenRow = std::vector<WrittenCell>;

/// A line with at least one cell that is not empty.
struct WrittenLine {
    /// Counted from 1.
    int number = 0;
    /// More than one if split by slashes or brackets.
    std::vector<WrittenRow> rows;
    /// A title or label just before it says "goal".
    bool isGoal = false;
    /// A title such as "Puzzle 2" comes just before it.
    bool opensPuzzle = false;
};

/// Leaves out comments, titles and rules. The cells point into `text`. Throws UserError.
std::vector<WrittenLine> scanBoardLines(std::string_view text);

} // namespace puzzlescope::tiles
