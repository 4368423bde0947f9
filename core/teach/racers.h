#pragma once

#include "core/run/problem.h"

namespace puzzlescope {

// A racer is written "astar", or with options: "astar:weight=2:marking=pop". A choice needs no name:
// "ida:pdb".

/// `base` with the racer's algorithm and options, and without the options that it does not take.
/// Throws UserError.
Settings racerSettings(const Puzzle& puzzle, Settings base, std::string_view racer);
Message racerTitle(const Puzzle& puzzle, std::string_view racer);
/// Each algorithm or, where its first option is a choice, each of those choices.
std::vector<Choice> usualRacers(const Puzzle& puzzle);

/// Who races unless the user says.
std::vector<std::string> usualRace(const Puzzle& puzzle, const Settings& setup);

/// Those chosen or, if none are, the usual race.
std::vector<std::string> racersOf(const Problem& problem, const std::vector<std::string>& chosen);

} // namespace puzzlescope
