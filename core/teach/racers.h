#pragma once

#include "core/run/problem.h"

namespace puzzlescope {

// A racer is written "astar", or with options: "astar:weight=2:marking=pop". A choice or a
// formula needs no name: "ida:pdb".

/// Reads at least one racer from a list with commas or spaces between them. Throws UserError.
std::vector<std::string> splitRacers(const Puzzle& puzzle, std::string_view list);

/// Throws UserError if the puzzle has no such algorithm.
const AlgorithmInfo& racerAlgorithm(const Puzzle& puzzle, std::string_view racer);
/// `base` with the racer's algorithm and options, and without the options that it does not take.
/// Throws UserError.
Settings racerSettings(const Puzzle& puzzle, Settings base, std::string_view racer);
/// Throws UserError.
ProblemPtr racerProblem(const Puzzle& puzzle, const Settings& base, std::string_view racer);
/// Returns an option's value in its standard spelling, or as it is written if it is not valid.
std::string racerValue(const Option& option, const Settings& settings);
/// Names the algorithm of a racer's settings, with each of its options that is not at its default.
Message racerTitle(const Puzzle& puzzle, const Settings& settings);
/// The racer with that value for an option of its algorithm. An empty value leaves it to the set-up again.
/// Throws UserError.
std::string racerWith(const Puzzle& puzzle, std::string_view racer, const std::string& option,
                      const std::string& value);
/// The one of usualRacers() that a racer's settings are a variant of.
std::string usualRacerOf(const Puzzle& puzzle, const Settings& settings);
/// The racers to offer: each algorithm or, where its first option is a choice, each of those choices.
std::vector<Choice> usualRacers(const Puzzle& puzzle);

/// Returns the racers of a race for which the user has chosen none.
std::vector<std::string> usualRace(const Puzzle& puzzle, const Settings& setup);

/// Returns the racers that are chosen or, if none are, those of the usual race.
std::vector<std::string> racersOf(const Problem& problem, const std::vector<std::string>& chosen);

} // namespace puzzlescope
