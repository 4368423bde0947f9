#pragma once

#include "core/tiles/setup.h"

namespace puzzlescope::tiles {

/// The puzzle's entry in the registry. The functions below are parts of it that have files of their own.
const Puzzle& puzzle();

/// Boards whose shortest answer has exactly the depth asked for. Throws UserError.
Exercises makeExercises(const ExerciseRequest& request, ProgressMonitor& monitor);
Program program(const Problem& problem, bool asRecursion);
const PuzzleGrader& grader();
std::unique_ptr<Game> gameAt(const Moment& moment);
const SetupFiles& boardFiles();

/// Says how many tiles are out of place. Empty if the board is the goal.
Message shortfallOf(const Board& board, const Board& goal);

} // namespace puzzlescope::tiles
