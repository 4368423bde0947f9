#pragma once

#include "core/knight/setup.h"

namespace puzzlescope::knight {

/// The puzzle's entry in the registry. The functions below are parts of it that have files of their own.
const Puzzle& puzzle();

/// Tours to finish, from any start. Throws UserError.
Exercises makeExercises(const ExerciseRequest& request, ProgressMonitor& monitor);
Program program(const Problem& problem, bool asRecursion);
const PuzzleGrader& grader();
std::unique_ptr<Game> gameAt(const Moment& moment);

/// Says how a path of `visited` squares that ends on `last` falls short of a tour. Empty if it is one.
Message shortfallOf(const Setup& setup, std::size_t visited, Square last);

} // namespace puzzlescope::knight
