#include "core/search/graph_track.h"
#include "core/tiles/algorithms.h"
#include "core/tiles/domain.h"

namespace puzzlescope::tiles {
namespace {

using search::Order;

/// An informed search uses the heuristic named or, if none is, the set-up's.
TilesAlgorithm graphAlgorithm(AlgorithmInfo info, Order order, std::string_view fixedHeuristic = {})
{
    const bool isInformed = search::Policy{order}.isInformed();
    info.options.push_back(successorOrderOption());
    if (isInformed)
        info.options.push_back(search::tieBreakOption());
    info.options.insert(info.options.end(), {search::goalTestOption(), search::markingOption()});
    const auto heuristicFor = [fixedHeuristic](const Setup& setup) {
        return fixedHeuristic.empty() ? setup.heuristic : &findHeuristic(fixedHeuristic);
    };
    const auto domainFor = [=](const SetupPtr& setup, Control& control) {
        return TilesDomain(setup, isInformed ? heuristicFor(*setup)->make(setup->goal, setup->limits, control)
                                             : nullptr);
    };
    const auto policyFor = [=](const Setup& setup) {
        search::Policy policy = search::policyOf(order, setup.values);
        policy.admissible = heuristicFor(setup)->promise == HeuristicEntry::Admissible;
        return policy;
    };
    return {std::move(info),
            [=](const SetupPtr& setup, Control& control) {
                return runToEnd(search::GraphSearch(domainFor(setup, control), policyFor(*setup), false),
                                setup->limits, control);
            },
            [=](const SetupPtr& setup, Control& control) {
                return std::make_unique<search::GraphTrack<TilesDomain>>(domainFor(setup, control),
                                                                         policyFor(*setup), setup->limits);
            }};
}

} // namespace

TilesAlgorithm bfsAlgorithm()
{
    return graphAlgorithm(
        {"bfs", message("Tiles", "Breadth-first"),
         message("Tiles", "Expands the oldest board first, so it finds a shortest answer.")},
        Order::FirstInFirstOut);
}

TilesAlgorithm dfsAlgorithm()
{
    return graphAlgorithm(
        {"dfs", message("Tiles", "Depth-first"),
         message("Tiles", "Expands the newest board first, so its answer can be very long.")},
        Order::LastInFirstOut);
}

TilesAlgorithm amanAlgorithm()
{
    return graphAlgorithm(
        {"aman", message("Tiles", "A*, Manhattan"),
         message("Tiles", "A* that adds up each tile's rows and columns from its goal cell.")},
        Order::LowestF, "manhattan");
}

TilesAlgorithm aeucAlgorithm()
{
    return graphAlgorithm(
        {"aeuc", message("Tiles", "A*, Euclidean"),
         message("Tiles", "A* that adds up each tile's straight-line distance from its goal cell.")},
        Order::LowestF, "euclidean");
}

TilesAlgorithm amisAlgorithm()
{
    return graphAlgorithm({"amis", message("Tiles", "A*, misplaced tiles"),
                           message("Tiles", "A* that counts the tiles that are out of place.")},
                          Order::LowestF, "misplaced");
}

TilesAlgorithm greedyAlgorithm()
{
    return graphAlgorithm(
        {"greedy",
         message("Tiles", "Greedy best-first"),
         message("Tiles", "Expands the board that looks nearest the goal, however long the way to it."),
         {heuristicOption()}},
        Order::LowestH);
}

TilesAlgorithm astarAlgorithm()
{
    return graphAlgorithm({"astar",
                           message("Tiles", "A*, any heuristic"),
                           message("Tiles", "A* with a choice of heuristic, and a weight on it."),
                           {heuristicOption(), search::weightOption()}},
                          Order::LowestF);
}

} // namespace puzzlescope::tiles
