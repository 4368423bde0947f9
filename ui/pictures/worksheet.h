#pragma once

#include "core/run/problem.h"
#include "core/teach/exercise.h"

namespace puzzlescope::ui {

inline constexpr std::size_t mostExercises = 600;
/// A longer answer would not fit its place in the key.
inline constexpr Step deepestExercise = 200;

/// A PDF of the exercises, with their key on pages of its own. Safe on any thread.
std::string worksheetPdf(const Puzzle& puzzle, const Exercises& exercises, std::uint64_t seed,
                         Control& control);

} // namespace puzzlescope::ui
