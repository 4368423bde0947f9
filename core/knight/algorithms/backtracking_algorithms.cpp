#include "core/knight/algorithms/algorithms.h"
#include "core/knight/algorithms/watched_backtracker.h"
#include "core/run/machine_algorithm.h"

namespace puzzlescope::knight {
namespace {

Option tieBreakOption()
{
    return {"tie-break",
            Option::Kind::Choice,
            Option::Group::Algorithm,
            message("Knight", "Tie-break"),
            message("Knight", "Which jump wins when several have equally few onward jumps."),
            "first",
            {{"first", message("Knight", "First in jump order")},
             {"last", message("Knight", "Last in jump order")},
             {"far-from-centre", message("Knight", "Farthest from the centre")}}};
}

KnightAlgorithm backtracking(AlgorithmInfo info, Strategy strategy)
{
    const auto strategyFor = [strategy](const Setup& setup) {
        return Strategy{strategy.fewestOnwardFirst, strategy.backtracks,
                        setup.values.choice<TieBreak>(tieBreakOption())};
    };
    return machineAlgorithm<Setup>(
        std::move(info),
        [=](const SetupPtr& setup, ProgressMonitor&) { return Backtracker(setup, strategyFor(*setup)); },
        [=](const SetupPtr& setup, ProgressMonitor&) {
            return WatchedBacktracker(setup, strategyFor(*setup));
        });
}

} // namespace

KnightAlgorithm dfsAlgorithm()
{
    return backtracking(
        {"dfs",
         message("Knight", "Backtracking"),
         message("Knight", "Tries the jumps in a fixed order, and goes back from each dead end."),
         {jumpOrderOption()}},
        {.fewestOnwardFirst = false, .backtracks = true});
}

KnightAlgorithm warnsdorffAlgorithm()
{
    return backtracking(
        {"warnsdorff",
         message("Knight", "Warnsdorff's rule"),
         message("Knight", "Jumps to the square with the fewest onward jumps, and never goes back."),
         {jumpOrderOption(), rankOption(), tieBreakOption()}},
        {.fewestOnwardFirst = true, .backtracks = false});
}

KnightAlgorithm warnsdorffDfsAlgorithm()
{
    return backtracking(
        {"warnsdorff-dfs",
         message("Knight", "Warnsdorff, backtracking"),
         message("Knight", "Tries the jumps in Warnsdorff's order, and goes back from each dead end."),
         {jumpOrderOption(), rankOption(), tieBreakOption()}},
        {.fewestOnwardFirst = true, .backtracks = true});
}

} // namespace puzzlescope::knight
