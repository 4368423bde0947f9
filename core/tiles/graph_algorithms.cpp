#include "core/search/graph_track.h"
#include "core/tiles/algorithms.h"
#include "core/tiles/domain.h"

namespace puzzlescope::tiles {
namespace {

using search::Order;
using MakeHeuristic = std::function<HeuristicPtr(const Setup&, Control&)>;

TilesAlgorithm graphAlgorithm(AlgorithmInfo info, Order order, const MakeHeuristic& heuristicFor)
{
    info.options.insert(info.options.end(), {"successor-order", "goal-test", "marking"});
    if (heuristicFor)
        info.options.emplace_back("tie-break");
    const auto domainFor = [heuristicFor](const SetupPtr& setup, Control& control) {
        return TilesDomain(setup, heuristicFor ? heuristicFor(*setup, control) : nullptr);
    };
    const auto policyFor = [order](const Setup& setup) {
        search::Policy policy = setup.policy;
        policy.order = order;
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

MakeHeuristic always(HeuristicKind kind)
{
    return [kind](const Setup& setup, Control&) {
        return std::make_shared<DistanceHeuristic>(kind, setup.goal);
    };
}

} // namespace

TilesAlgorithm bfsAlgorithm()
{
    return graphAlgorithm(
        {"bfs", message("Tiles", "Breadth-first"),
         message("Tiles", "Expands the oldest board first, so it finds a shortest answer.")},
        Order::FirstInFirstOut, nullptr);
}

TilesAlgorithm dfsAlgorithm()
{
    return graphAlgorithm(
        {"dfs", message("Tiles", "Depth-first"),
         message("Tiles", "Expands the newest board first, so its answer can be very long.")},
        Order::LastInFirstOut, nullptr);
}

TilesAlgorithm amanAlgorithm()
{
    return graphAlgorithm(
        {"aman", message("Tiles", "A*, Manhattan"),
         message("Tiles", "A* that adds up each tile's rows and columns from its goal cell.")},
        Order::LowestF, always(HeuristicKind::Manhattan));
}

TilesAlgorithm aeucAlgorithm()
{
    return graphAlgorithm(
        {"aeuc", message("Tiles", "A*, Euclidean"),
         message("Tiles", "A* that adds up each tile's straight-line distance from its goal cell.")},
        Order::LowestF, always(HeuristicKind::Euclidean));
}

TilesAlgorithm amisAlgorithm()
{
    return graphAlgorithm({"amis", message("Tiles", "A*, misplaced tiles"),
                           message("Tiles", "A* that counts the tiles that are out of place.")},
                          Order::LowestF, always(HeuristicKind::Misplaced));
}

TilesAlgorithm greedyAlgorithm()
{
    return graphAlgorithm(
        {"greedy",
         message("Tiles", "Greedy best-first"),
         message("Tiles", "Expands the board that looks nearest the goal, however long the way to it."),
         {"heuristic"}},
        Order::LowestH, makeHeuristic);
}

TilesAlgorithm astarAlgorithm()
{
    return graphAlgorithm({"astar",
                           message("Tiles", "A*, any heuristic"),
                           message("Tiles", "A* with a choice of heuristic, and a weight on it."),
                           {"heuristic", "weight"}},
                          Order::LowestF, makeHeuristic);
}

} // namespace puzzlescope::tiles
