#pragma once

#include "core/run/result.h"
#include "core/tiles/board.h"

#include <random>

// The standard goals, and which boards can reach which.
namespace puzzlescope::tiles {

/// "blank-last", "blank-first" and "snail".
std::vector<Choice> standardGoals();
/// Returns the standard goal of that name, or nothing if there is none.
std::optional<Board> standardGoal(std::string_view name, GridSize size);

bool canReach(const Board& start, const Board& goal);
/// The standard goals that a board can reach.
std::vector<Choice> reachableGoals(const Board& start);
/// The result for a goal that can't be reached: the parity argument, and the standard goals that can.
Result unsolvableByParity(const Board& start, const Board& goal);

/// A board other than `other` that can reach it, drawn uniformly. The same on every platform for the same
/// generator.
Board shuffled(const Board& other, std::mt19937_64& random);

} // namespace puzzlescope::tiles
