#pragma once

#include "core/run/checkpoint_track.h"
#include "core/run/problem.h"

namespace puzzlescope {

/// Makes the entry of an algorithm that is a Machine. Each function takes the set-up and a monitor, and
/// returns the machine at its start. The watched one may be the same.
template <class Setup, class Make, class MakeWatched>
Algorithm<Setup> machineAlgorithm(AlgorithmInfo info, Make make, MakeWatched makeWatched)
{
    return {std::move(info),
            [make](const auto& setup, ProgressMonitor& monitor) {
                return runToEnd(make(setup, monitor), setup->limits, monitor);
            },
            [makeWatched](const auto& setup, ProgressMonitor& monitor) {
                return checkpointTrack(makeWatched(setup, monitor), setup->limits);
            }};
}

} // namespace puzzlescope
