#pragma once

#include "core/hanoi/recursion.h"
#include "core/run/problem.h"

namespace puzzlescope::hanoi {

using HanoiAlgorithm = Algorithm<Setup>;

HanoiAlgorithm recursiveAlgorithm();
HanoiAlgorithm binaryAlgorithm();

/// The textbook recursion: a whole tower, three pegs, classic rules.
std::unique_ptr<const Recursion> classicRecursion(SetupPtr setup);

/// For an algorithm whose track knows its ending from the start.
HanoiAlgorithm directAlgorithm(AlgorithmInfo info,
                               const std::function<std::unique_ptr<Track>(const SetupPtr&)>& makeTrack);

} // namespace puzzlescope::hanoi
