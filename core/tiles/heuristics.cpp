#include "core/tiles/heuristics.h"

#include "core/tiles/linear_conflict.h"
#include "core/tiles/tables/pattern_heuristic.h"

namespace puzzlescope::tiles {
namespace {

template <class Kind, auto... arguments>
HeuristicPtr fromGoal(const Board& goal, const Limits& /*limits*/, Control& /*control*/)
{
    return std::make_shared<Kind>(arguments..., goal);
}

HeuristicPtr fromCompactTables(const Board& goal, const Limits& limits, Control& control)
{
    return std::make_shared<PatternHeuristic>(
        goal, loadTables(TableSpec::forGoal(goal, TableKind::Compact), limits.threads, control));
}

const std::vector<HeuristicEntry>& heuristics()
{
    using enum HeuristicEntry::Promise;
    using enum Metric;
    static const std::vector<HeuristicEntry> all{
        {"misplaced", message("Tiles", "Misplaced tiles"), Admissible,
         fromGoal<DistanceHeuristic, Misplaced>},
        {"euclidean", message("Tiles", "Euclidean distance"), Admissible,
         fromGoal<DistanceHeuristic, Euclidean>},
        {"manhattan", message("Tiles", "Manhattan distance"), Admissible,
         fromGoal<DistanceHeuristic, Manhattan>},
        {"linear-conflict", message("Tiles", "Linear conflict"), Admissible,
         fromGoal<LinearConflictHeuristic>},
        {"pdb", message("Tiles", "Pattern databases"), Admissible, fromCompactTables, true},
    };
    return all;
}

} // namespace

const HeuristicEntry& findHeuristic(std::string_view name)
{
    return heuristics().at(std::ranges::find(heuristics(), name, &HeuristicEntry::name) -
                           heuristics().begin());
}

const Option& heuristicOption()
{
    static const Option option = [] {
        Option choice{"heuristic",
                      Option::Kind::Choice,
                      Option::Group::Algorithm,
                      message("Tiles", "Heuristic"),
                      message("Tiles", "The estimate of the moves left."),
                      "manhattan"};
        for (const HeuristicEntry& entry : heuristics())
            choice.choices.push_back({std::string(entry.name), entry.title});
        return choice;
    }();
    return option;
}

} // namespace puzzlescope::tiles
