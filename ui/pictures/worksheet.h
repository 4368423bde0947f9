#pragma once

#include "core/run/problem.h"
#include "core/teach/exercise.h"

namespace puzzlescope::ui {

inline constexpr std::size_t mostExercises = 600;
/// A longer answer would not fit its place in the key.
inline constexpr Step deepestExercise = 200;

struct Worksheet {
    enum class Part { Both, Exercises, Key };

    const Puzzle& puzzle;
    Exercises exercises;
    std::uint64_t seed = 0;
    /// Empty for the puzzle's name.
    QString title;

    /// The key is on pages of its own. Safe on any thread.
    std::string pdf(Part part, Control& control) const;
};

} // namespace puzzlescope::ui
