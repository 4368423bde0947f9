#pragma once

#include "core/grading/logs/playthrough.h"
#include "core/grading/logs/state_space.h"
#include "core/search/local/local_policy.h"
#include "core/search/policy.h"

// Holds the positions that a log visits against a search, in each style that courses teach.
namespace puzzlescope {

/// A search as a student may have written it. Whatever is empty is left to the student.
struct SearchModel {
    /// When a recursive search adds a position to a visited set that it never takes anything out of.
    enum class VisitedSet { None, OnEntry, OnExpansion, OnGeneration };

    search::Engine engine = search::Engine::Frontier;
    search::Order order = search::Order::FirstInFirstOut;
    PositionCode goal;
    std::string heuristic;
    /// Gives a position's h. It is null for a search that has no heuristic.
    std::function<search::Cost(const PositionCode&)> estimate;
    /// The weight of h in f, in thousandths.
    std::uint32_t weight = 1000;
    std::optional<search::TieBreak> tieBreak;
    std::optional<search::DuplicateCheck> duplicateCheck;
    bool keepsSuccessorOrder = false;
    /// Whether the goal may be listed as soon as it is generated.
    bool takesGoalEarly = false;
    /// A mistake: a position that is on the frontier keeps its g when a cheaper way to it is found.
    bool keepsDearerWay = false;
    /// Any visited set but None is a mistake.
    VisitedSet visitedSet = VisitedSet::None;
    /// The depth limit is used only by Engine::DepthLimited.
    std::uint32_t depthLimit = 0;
    MoveCosts costs;
    /// The local policy is used only by Engine::Local.
    search::LocalPolicy local;

    bool hasFrontier() const { return engine < search::Engine::Deepening; }
    bool isLocal() const { return engine == search::Engine::Local; }
    bool isBidirectional() const { return engine == search::Engine::Bidirectional; }
    bool goesByG() const { return search::Policy{order}.goesByG(); }
    std::uint64_t f(std::uint32_t g, search::Cost h) const
    {
        return search::Policy{.order = order, .weight = weight}.f(g, h);
    }
};

/// The model of a problem's algorithm, if that is one of the shared searches that can be followed. What
/// `given` does not name is left open. The caller adds the goal and, if the search is informed, the estimate.
std::optional<SearchModel> modelOfSearch(const Problem& problem, const OptionValues& values,
                                         const Settings& given);

/// A model with one usual mistake in it.
struct MistakeVariant {
    Diagnosis diagnosis;
    SearchModel model;
};

/// The usual mistakes that need no knowledge of a puzzle, as far as they apply to that search.
std::vector<MistakeVariant> generalMistakes(const SearchModel& right);

/// Says which of a position's scores is wrong, given its g. Empty if none is.
Message wrongScore(const SearchModel& model, const WrittenPosition& position, std::uint32_t g);

/// Tries each style that the model allows, and returns the marks of the one that the steps follow furthest.
TraceMarks followSearch(const SearchModel& model, const std::shared_ptr<PositionTable>& table,
                        std::span<const WrittenPosition> steps, ProgressMonitor& monitor);

/// The fewest and the most nodes that the search can expand, under any tie-break. Empty if that is not known.
std::optional<std::pair<Step, Step>>
expansionRange(const SearchModel& model, std::shared_ptr<const StateSpace> space, ProgressMonitor& monitor);

} // namespace puzzlescope
