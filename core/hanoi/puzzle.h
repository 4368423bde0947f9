#pragma once

#include "core/hanoi/setup.h"

namespace puzzlescope::hanoi {

/// The puzzle's entry in the registry. The functions below are parts of it that have files of their own.
const Puzzle& puzzle();

/// Scattered disks to bring to the set-up's goal. Throws UserError.
Exercises makeExercises(const ExerciseRequest& request, ProgressMonitor& monitor);
Program program(const Problem& problem, bool asRecursion);
const PuzzleGrader& grader();
std::unique_ptr<Game> gameAt(const Moment& moment);

/// Says how many disks are off their goal peg. Empty if the position is the goal.
Message shortfallOf(const Position& position, const Position& goal);

} // namespace puzzlescope::hanoi
