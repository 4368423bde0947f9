#pragma once

#include "core/base/progress_monitor.h"
#include "core/run/options.h"
#include "core/run/result.h"

#include <random>
#include <span>

namespace puzzlescope {

struct ExerciseRequest {
    /// The size, rules and goal. The start is what varies.
    Settings setup;
    std::size_t count = 1;
    std::uint64_t seed = 0;
    /// The fewest moves that finish each exercise. Each puzzle has a default.
    std::optional<Step> depth;
    /// If above 0, the task is to trace that many steps of the set-up's algorithm.
    Step expansions = 0;
};

struct Exercise {
    Settings setup;
    /// A shortest answer, of which the first `given` moves are on the sheet already.
    MoveList answer;
    Step given = 0;
    /// The key to a trace, a step on each line.
    std::vector<std::string> steps;
    /// The cost of a cheapest answer, where costs vary. An assignment's file keeps this, though it keeps no
    /// answer.
    std::optional<Step> cost;

    Step depth() const { return answer.size() - given; }
    std::span<const std::uint32_t> givenMoves() const { return std::span(answer).first(given); }
};

/// A set of exercises. The same request gives the same ones on every platform.
struct Exercises {
    /// Unsolvable if that many don't exist, and Limit if they were not found within the budget.
    Outcome outcome = Outcome::Solved;
    Message reason;
    std::vector<Exercise> items;
    Message task;
    /// How the key spells its moves.
    Message keyLegend;
    /// Whether the last position shows the whole answer, so that the key should picture it.
    bool endShowsAnswer = false;
    /// If there are fewer exercises than were asked for, how many there are.
    std::size_t existing = 0;
    /// How to write an answer down, with an example.
    Message notation;
    /// The options that all of them have in common, in their standard spelling.
    Settings shared;
    /// Whether one answer can be longer than another.
    bool lengthsVary = true;
    /// Whether the best answer is the cheapest, and not the shortest.
    bool costsVary = false;
};

struct Puzzle;

/// Returns the puzzle's exercises, turned into traces if that is asked for. Throws UserError.
Exercises exercisesFor(const Puzzle& puzzle, const ExerciseRequest& request, ProgressMonitor& monitor);
/// What the exercises of a set-up have in common, without any items. An exercise's own set-up will do.
/// Throws UserError.
Exercises exerciseKind(const Puzzle& puzzle, const Settings& setup, Step expansions,
                       ProgressMonitor& monitor);
/// Finds the answer, and the steps of a trace, for an exercise that was read from a file.
void solveAgain(const Puzzle& puzzle, Exercise& exercise, Step expansions, ProgressMonitor& monitor);

Exercises tooFewExercises(std::uint64_t existing, std::size_t wanted);
Exercises exercisesNotFound(std::size_t found, std::size_t wanted);

/// Leaves `count` of the items, drawn at random. std::shuffle would differ between standard libraries.
template <class Item>
void keepRandom(std::vector<Item>& items, std::size_t count, std::mt19937_64& random)
{
    for (std::size_t i = 0; i < count; ++i)
        std::swap(items[i], items[i + random() % (items.size() - i)]);
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(count), items.end());
}

} // namespace puzzlescope
