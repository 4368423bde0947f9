#pragma once

#include "core/run/problem.h"

// Declared here for any folder to use, and filled in by core/registry.cpp, above the puzzles.
namespace puzzlescope {

/// Every puzzle, in the order that the window and the help list them.
const std::vector<const Puzzle*>& puzzles();
/// Throws UserError if there is none of that name.
const Puzzle& findPuzzle(std::string_view name);

} // namespace puzzlescope
