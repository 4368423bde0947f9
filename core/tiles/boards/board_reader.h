#pragma once

#include "core/tiles/board.h"

// The one reader of boards, whether typed, pasted or in a file. docs/formats.md lists what it takes.
namespace puzzlescope::tiles {

struct WrittenPuzzle {
    Board start;
    std::optional<Board> goal;
};

using PuzzleSink = std::function<void(const WrittenPuzzle&)>;

/// Hands over one puzzle or more. `size` settles the shape of a flat list. Throws UserError, naming the line
/// and the cause.
void readPuzzles(std::string_view text, std::optional<GridSize> size, const PuzzleSink& take);
/// Reads a text that must hold exactly one board, with or without its goal.
WrittenPuzzle readPuzzle(std::string_view text, std::optional<GridSize> size);

/// Reads a text that must hold exactly one board. Throws UserError, blaming `option`.
Board readBoard(std::string_view text, std::optional<GridSize> size, const std::string& option);

} // namespace puzzlescope::tiles
