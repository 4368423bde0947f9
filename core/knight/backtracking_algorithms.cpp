#include "core/knight/algorithms.h"
#include "core/knight/watched_backtracker.h"
#include "core/run/replay_track.h"

namespace puzzlescope::knight {
namespace {

KnightAlgorithm backtracking(AlgorithmInfo info, Strategy strategy)
{
    return {std::move(info),
            [strategy](const SetupPtr& setup, Control& control) {
                return runToEnd(Backtracker(setup, strategy), setup->limits, control);
            },
            [strategy](const SetupPtr& setup, Control&) {
                return replayTrack(WatchedBacktracker(setup, strategy), setup->limits);
            }};
}

} // namespace

KnightAlgorithm dfsAlgorithm()
{
    return backtracking(
        {"dfs",
         message("Knight", "Backtracking"),
         message("Knight", "Tries the jumps in a fixed order, and goes back from each dead end."),
         {"jump-order"}},
        {.fewestOnwardFirst = false, .backtracks = true});
}

KnightAlgorithm warnsdorffAlgorithm()
{
    return backtracking(
        {"warnsdorff",
         message("Knight", "Warnsdorff's rule"),
         message("Knight", "Jumps to the square with the fewest onward jumps, and never goes back."),
         {"jump-order", "tie-break"}},
        {.fewestOnwardFirst = true, .backtracks = false});
}

KnightAlgorithm warnsdorffDfsAlgorithm()
{
    return backtracking(
        {"warnsdorff-dfs",
         message("Knight", "Warnsdorff, backtracking"),
         message("Knight", "Tries the jumps in Warnsdorff's order, and goes back from each dead end."),
         {"jump-order", "tie-break"}},
        {.fewestOnwardFirst = true, .backtracks = true});
}

} // namespace puzzlescope::knight
