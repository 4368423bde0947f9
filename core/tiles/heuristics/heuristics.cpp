#include "core/tiles/heuristics/heuristics.h"

#include "core/tiles/audit/audit.h"
#include "core/tiles/heuristics/formula_heuristic.h"
#include "core/tiles/heuristics/linear_conflict.h"
#include "core/tiles/heuristics/tile_costs.h"
#include "core/tiles/tables/pattern_heuristic.h"
#include <mutex>

namespace puzzlescope::tiles {
namespace {

template <class Kind, auto... arguments>
HeuristicPtr fromGoal(const Board& goal, const Limits& /*limits*/, ProgressMonitor& /*monitor*/)
{
    return std::make_shared<Kind>(arguments..., goal);
}

template <class Kind>
HeuristicPtr fromCompactTables(const Board& goal, const Limits& limits, ProgressMonitor& monitor)
{
    return std::make_shared<Kind>(
        goal, loadTables(TableSpec::forGoal(goal, TableKind::Compact), limits.threads, monitor));
}

bool admissible(const Board& /*goal*/, ProgressMonitor& /*monitor*/)
{
    return true;
}

/// Proves a formula admissible or not. Verdicts are kept, so that a list of boards needs only one proof.
bool provesAdmissible(const Formula& formula, MoveCosts costs, const Board& goal, ProgressMonitor& monitor)
{
    static std::mutex mutex;
    static std::map<std::tuple<std::string, bool, std::string>, bool> verdicts;
    const std::tuple key(formula.text(), costs.vary(), boardText(goal));
    if (const std::scoped_lock lock(mutex); verdicts.contains(key))
        return verdicts.at(key);
    const FormulaHeuristic heuristic(formula, costs, goal, {}, monitor);
    const bool verdict =
        heuristic.isAdmissibleByForm() ||
        (goal.size().cells() <= maxCellsToList &&
         neverOverestimates(heuristic, *DistanceTable::toAudit(goal, costs, monitor), monitor));
    const std::scoped_lock lock(mutex);
    return verdicts[key] = verdict;
}

template <class Distance, class LinearConflict, class Patterns>
std::vector<HeuristicEntry> heuristicsMadeOf()
{
    using enum Metric;
    return {
        {"misplaced", message("Tiles", "Misplaced tiles"), fromGoal<Distance, Misplaced>, admissible},
        {"euclidean", message("Tiles", "Euclidean distance"), fromGoal<Distance, Euclidean>, admissible},
        {"manhattan", message("Tiles", "Manhattan distance"), fromGoal<Distance, Manhattan>, admissible},
        {"linear-conflict", message("Tiles", "Linear conflict"), fromGoal<LinearConflict>, admissible},
        {"pdb", message("Tiles", "Pattern databases"), fromCompactTables<Patterns>, admissible, true},
    };
}

} // namespace

const std::vector<HeuristicEntry>& builtInHeuristics(MoveCosts costs)
{
    static const auto plain =
        heuristicsMadeOf<DistanceHeuristic, LinearConflictHeuristic, PatternHeuristic>();
    static const auto weighted =
        heuristicsMadeOf<WeightedDistance, WeightedLinearConflict, WeightedPatternHeuristic>();
    return costs.vary() ? weighted : plain;
}

HeuristicEntry findHeuristic(std::string_view text, MoveCosts costs)
{
    if (const auto found = std::ranges::find(builtInHeuristics(costs), text, &HeuristicEntry::name);
        found != builtInHeuristics(costs).end())
        return *found;
    const Formula formula(text, "heuristic", &heuristicVocabulary());
    return {formula.text(),
            verbatim(formula.text()),
            [formula, costs](const Board& goal, const Limits& limits, ProgressMonitor& monitor) {
                return std::make_shared<FormulaHeuristic>(formula, costs, goal, limits, monitor);
            },
            std::bind_front(provesAdmissible, formula, costs),
            formula.text().find("pdb") != std::string::npos,
            true};
}

const Option& heuristicOption()
{
    static const Option option = [] {
        Option made{.name = "heuristic",
                    .group = Option::Group::Algorithm,
                    .label = message("Tiles", "Heuristic"),
                    .help =
                        message("Tiles", "The estimate of the moves left: misplaced, euclidean, manhattan, "
                                         "linear-conflict, pdb, or a formula such as \"sum(max(dx, dy))\"."),
                    .defaultValue = "manhattan",
                    .vocabulary = &heuristicVocabulary()};
        for (const HeuristicEntry& entry : builtInHeuristics())
            made.choices.push_back({entry.name, entry.title});
        return made;
    }();
    return option;
}

} // namespace puzzlescope::tiles
