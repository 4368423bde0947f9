#pragma once

#include "core/run/machine_algorithm.h"
#include "core/search/bidirectional.h"
#include "core/search/deepening_story.h"
#include "core/search/graph_track.h"
#include "core/search/local/annealing.h"
#include "core/search/local/hill_climb.h"
#include "core/search/rbfs_story.h"

// Makes a puzzle's registry entry for any of the shared searches. The puzzle supplies a Domain, or an InPlace
// position, that names its Setup and is made from (setup, isInformed, monitor). The Setup has `values`,
// `limits`, `costs` and isAdmissible(). Each entry takes its own options after those in `info`.
namespace puzzlescope::search {

/// Makes a search at its start, from its puzzle and its policy. `more` goes to its constructor after those.
template <class Searched, class Search, auto... more>
auto searchMaker(SearchKind kind)
{
    return [kind](const std::shared_ptr<const typename Searched::Setup>& setup, ProgressMonitor& monitor) {
        Policy policy = policyOf(kind, setup->values, setup->costs);
        Searched searched(setup, policy.isInformed(), monitor);
        policy.admissible = policy.order == Order::LowestF && setup->isAdmissible(monitor);
        return Search(std::move(searched), policy, more...);
    };
}

template <class D, class Search>
Algorithm<typename D::Setup> frontierEntry(AlgorithmInfo info, SearchKind kind)
{
    info.searchKind = kind;
    return {std::move(info),
            [kind](const auto& setup, ProgressMonitor& monitor) {
                return runToEnd(searchMaker<D, Search, false>(kind)(setup, monitor), setup->limits, monitor);
            },
            [kind](const auto& setup, ProgressMonitor& monitor) {
                return std::make_unique<GraphTrack<D, Search>>(
                    searchMaker<D, Search, true>(kind)(setup, monitor), setup->limits);
            }};
}

template <class P, class Search, class Watched>
Algorithm<typename P::Setup> inPlaceEntry(AlgorithmInfo info, SearchKind kind)
{
    info.searchKind = kind;
    info.options.push_back(treeDuplicateCheckOption());
    return machineAlgorithm<typename P::Setup>(std::move(info), searchMaker<P, Search>(kind),
                                               searchMaker<P, Watched>(kind));
}

/// For BreadthFirst, UniformCost, DepthFirst, Greedy, AStar and Beam.
template <ShownDomain D>
Algorithm<typename D::Setup> graphEntry(AlgorithmInfo info, SearchKind kind,
                                        const Option& marking = duplicateCheckOption())
{
    if (kind == SearchKind::UniformCost)
        info.options.push_back(ageTieBreakOption());
    else if (kind == SearchKind::Greedy || kind == SearchKind::AStar)
        info.options.push_back(tieBreakOption());
    info.options.push_back(goalTestOption());
    if (kind != SearchKind::Beam)
        info.options.push_back(marking);
    return frontierEntry<D, GraphSearch<D>>(std::move(info), kind);
}

template <ShownDomain D>
Algorithm<typename D::Setup> bidirectionalEntry(AlgorithmInfo info)
{
    return frontierEntry<D, BidirectionalSearch<D>>(std::move(info), SearchKind::Bidirectional);
}

/// For DepthLimited, IterativeDeepening and IterativeAStar.
template <InPlace P>
Algorithm<typename P::Setup> deepeningEntry(AlgorithmInfo info, SearchKind kind)
{
    if (kind == SearchKind::DepthLimited)
        info.options.insert(info.options.begin(), depthLimitOption());
    return inPlaceEntry<P, Deepening<P>, WatchedDeepening<P>>(std::move(info), kind);
}

template <InPlace P>
Algorithm<typename P::Setup> rbfsEntry(AlgorithmInfo info)
{
    return inPlaceEntry<P, Rbfs<P>, WatchedRbfs<P>>(std::move(info), SearchKind::RecursiveBestFirst);
}

/// For HillClimbing and StrictHillClimbing with a HillClimb, and for Annealing. The search's options come
/// after the first in `info`, which is the heuristic.
template <template <class> class Search, InPlace P>
Algorithm<typename P::Setup> localEntry(AlgorithmInfo info, SearchKind kind)
{
    info.searchKind = kind;
    std::ranges::move(localOptions(kind), std::inserter(info.options, info.options.begin() + 1));
    const auto start = [kind](const auto& setup, ProgressMonitor& monitor) {
        return Search<P>(P(setup, true, monitor), localPolicyOf(kind, setup->values));
    };
    return machineAlgorithm<typename P::Setup>(std::move(info), start, start);
}

} // namespace puzzlescope::search
