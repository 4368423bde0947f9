#include "core/hanoi/algorithms/algorithms.h"
#include "core/hanoi/algorithms/call_track.h"

namespace puzzlescope::hanoi {
namespace {

/// With one more disk than this, adjacent rules would take over 2^64 moves.
constexpr int maxRestrictedDisks = 40;

Message whyNoRecursion(const Setup& setup)
{
    if (setup.pegs() != 3)
        return message("Hanoi", "Recursion needs three pegs.");
    if (setup.rules != Rules::Classic && !setup.movesTower())
        return message("Hanoi", "By adjacent or cyclic rules, recursion moves only a whole tower.");
    if (setup.rules != Rules::Classic && setup.disks() > maxRestrictedDisks)
        throw UserError(message("Hanoi", "Adjacent and cyclic rules take a tower of up to %1 disks.")
                            .arg(maxRestrictedDisks),
                        "disks");
    return {};
}

std::unique_ptr<Track> recursionTrack(const SetupPtr& setup)
{
    const auto recursion = !setup->movesTower()             ? positionsRecursion
                           : setup->rules == Rules::Classic ? classicRecursion
                                                            : restrictedRecursion;
    return std::make_unique<CallTrack>(setup, recursion(setup));
}

} // namespace

HanoiAlgorithm directAlgorithm(AlgorithmInfo info,
                               const std::function<std::unique_ptr<Track>(const SetupPtr&)>& makeTrack,
                               HanoiAlgorithm::UnavailableReason unavailableReason)
{
    return {{std::move(info),
             [makeTrack](const SetupPtr& setup, ProgressMonitor&) { return *makeTrack(setup)->ending(); },
             [makeTrack](const SetupPtr& setup, ProgressMonitor&) { return makeTrack(setup); }},
            std::move(unavailableReason)};
}

HanoiAlgorithm recursiveAlgorithm()
{
    return directAlgorithm(
        {"recursive", message("Hanoi", "Recursion"),
         message("Hanoi", "Clears the smaller disks away, moves the largest, and brings them back.")},
        recursionTrack, whyNoRecursion);
}

} // namespace puzzlescope::hanoi
