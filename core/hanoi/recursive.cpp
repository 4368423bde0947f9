#include "core/hanoi/algorithms.h"
#include "core/hanoi/call_track.h"

namespace puzzlescope::hanoi {

HanoiAlgorithm directAlgorithm(AlgorithmInfo info,
                               const std::function<std::unique_ptr<Track>(const SetupPtr&)>& makeTrack)
{
    return {std::move(info),
            [makeTrack](const SetupPtr& setup, Control&) { return *makeTrack(setup)->ending(); },
            [makeTrack](const SetupPtr& setup, Control&) { return makeTrack(setup); }};
}

HanoiAlgorithm recursiveAlgorithm()
{
    return directAlgorithm(
        {"recursive", message("Hanoi", "Recursion"),
         message("Hanoi", "Clears the smaller disks away, moves the largest, and brings them back.")},
        [](const SetupPtr& setup) { return std::make_unique<CallTrack>(setup, classicRecursion(setup)); });
}

} // namespace puzzlescope::hanoi
