#include "core/search/entries.h"
#include "core/tiles/algorithms/algorithms.h"
#include "core/tiles/algorithms/fast_ida.h"
#include "core/tiles/sliding_board.h"

namespace puzzlescope::tiles {
namespace {

Result solveByFastIda(const SetupPtr& setup, ProgressMonitor& monitor)
{
    const TableSpec large = TableSpec::forGoal(setup->goal, TableKind::Large);
    const TableKind kind = setup->tables.value_or(isCached(large) ? TableKind::Large : TableKind::Compact);
    const PatternHeuristic heuristic(
        setup->goal, loadTables(TableSpec::forGoal(setup->goal, kind), setup->limits.threads, monitor));
    return solveWithTables(*setup, heuristic, monitor);
}

} // namespace

TilesAlgorithm dlsAlgorithm()
{
    return search::deepeningEntry<SlidingBoard>(
        {"dls",
         message("Tiles", "Depth-limited"),
         message("Tiles", "Searches depth first, but never below a limit, so it may miss every answer."),
         {successorOrderOption()}},
        SearchKind::DepthLimited);
}

TilesAlgorithm iddfsAlgorithm()
{
    return search::deepeningEntry<SlidingBoard>(
        {"iddfs",
         message("Tiles", "Iterative deepening"),
         message("Tiles",
                 "Searches depth first to depth 0, then 1, then 2: a shortest answer in almost no memory."),
         {successorOrderOption()}},
        SearchKind::IterativeDeepening);
}

TilesAlgorithm idaAlgorithm()
{
    TilesAlgorithm entry = search::deepeningEntry<SlidingBoard>(
        {"ida",
         message("Tiles", "IDA*"),
         message("Tiles", "Searches depth first within a rising bound on g + h."),
         {heuristicOption(), successorOrderOption()}},
        SearchKind::IterativeAStar);
    entry.solve = [stepwise = entry.solve](const SetupPtr& setup, ProgressMonitor& monitor) {
        return fastIdaApplies(*setup) ? solveByFastIda(setup, monitor) : stepwise(setup, monitor);
    };
    return entry;
}

TilesAlgorithm rbfsAlgorithm()
{
    return search::rbfsEntry<SlidingBoard>(
        {"rbfs",
         message("Tiles", "Recursive best-first"),
         message("Tiles", "Follows the best board as A* does, but forgets the subtrees that it leaves."),
         {heuristicOption(), successorOrderOption()}});
}

} // namespace puzzlescope::tiles
