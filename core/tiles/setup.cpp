#include "core/tiles/setup.h"

#include "core/base/text.h"
#include "core/tiles/board_reader.h"
#include "core/tiles/goals.h"
#include "core/tiles/linear_conflict.h"
#include "core/tiles/tables/pattern_heuristic.h"

#include <cmath>

namespace puzzlescope::tiles {
namespace {

Board readGoal(SettingsReader& reader, GridSize size)
{
    const std::string text = reader.text("goal");
    const std::string name = lowercase(trimmed(text));
    if (auto standard = standardGoal(name, size)) {
        reader.record("goal", name);
        return std::move(*standard);
    }
    if (std::ranges::none_of(name, isDigit)) {
        throw UserError(
            message("Tiles", "The goal must be blank-last, blank-first, snail or a board, not \"%1\".")
                .arg(excerpt(text)),
            "goal");
    }
    Board goal = readBoard(text, size, "goal");
    reader.record("goal", boardText(goal));
    return goal;
}

} // namespace

HeuristicPtr makeHeuristic(const Setup& setup, Control& control)
{
    if (setup.heuristic == HeuristicKind::LinearConflict)
        return std::make_shared<LinearConflictHeuristic>(setup.goal);
    if (setup.heuristic != HeuristicKind::Patterns)
        return std::make_shared<DistanceHeuristic>(setup.heuristic, setup.goal);
    const TableSpec spec = TableSpec::forGoal(setup.goal, TableKind::Compact);
    return std::make_shared<PatternHeuristic>(setup.goal, loadTables(spec, setup.limits.threads, control));
}

void requireTableSize(GridSize size, const std::string& option)
{
    if (size.cells() > mostTableCells) {
        throw UserError(message("Tiles", "Pattern databases are for boards of up to %1 cells, and %2 has %3.")
                            .arg(mostTableCells)
                            .arg(size.text())
                            .arg(size.cells()),
                        option);
    }
}

std::optional<GridSize> givenSize(const Settings& settings)
{
    const auto found = settings.find("size");
    if (found == settings.end())
        return std::nullopt;
    return parseGridSize(found->second, shortestSide, longestSide);
}

std::vector<Option> Setup::options()
{
    using Kind = Option::Kind;
    using Group = Option::Group;
    std::vector<Option> all{
        {"start", Kind::Text, Group::Setup, message("Tiles", "Start"),
         message("Tiles", "The board to solve, such as \"3 4 8/1 5 6/7 2 0\". 0 is the blank.")},
        {"goal", Kind::Text, Group::Setup, message("Tiles", "Goal"),
         message("Tiles", "blank-last, blank-first, snail, or a board."), "blank-last", standardGoals()},
        {"size", Kind::Text, Group::Setup, message("Tiles", "Board"),
         message("Tiles", "COLSxROWS, up to 32 each way. Needed only for a flat list that is not square.")},
        {"search-anyway", Kind::Flag, Group::Setup, message("Tiles", "Search anyway"),
         message("Tiles", "Search even when parity shows that the goal can't be reached.")},
        {"tables",
         Kind::Choice,
         Group::Setup,
         message("Tiles", "Tables"),
         message("Tiles", "The pattern databases for unwatched solving, built if need be. They change the "
                          "time, never the answer. Unless given: large if built."),
         "",
         {{"compact"}, {"large"}}},
        {"heuristic",
         Kind::Choice,
         Group::Algorithm,
         message("Tiles", "Heuristic"),
         message("Tiles", "The estimate of the moves left."),
         "manhattan",
         {{"misplaced", message("Tiles", "Misplaced tiles")},
          {"euclidean", message("Tiles", "Euclidean distance")},
          {"manhattan", message("Tiles", "Manhattan distance")},
          {"linear-conflict", message("Tiles", "Linear conflict")},
          {"pdb", message("Tiles", "Pattern databases")}}},
        {"weight", Kind::Decimal, Group::Algorithm, message("Tiles", "Weight"),
         message("Tiles",
                 "W in f = g + W*h. Above 1 the search is quicker, but its answer may not be shortest."),
         "1"},
        {"successor-order",
         Kind::Text,
         Group::Algorithm,
         message("Tiles", "Successor order"),
         message("Tiles", "The order in which the blank tries up, down, left and right."),
         "UDLR",
         {{"UDLR", message("Tiles", "Up, down, left, right")},
          {"LRUD", message("Tiles", "Left, right, up, down")},
          {"URDL", message("Tiles", "Up, right, down, left")},
          {"LURD", message("Tiles", "Left, up, right, down")}}},
    };
    std::ranges::move(search::policyOptions(), std::back_inserter(all));
    all.push_back({"directions",
                   Kind::Choice,
                   Group::Notation,
                   message("Tiles", "Directions"),
                   message("Tiles", "Whether a move is named by the way the tile goes, or the blank."),
                   "tile",
                   {{"tile", message("Tiles", "By the tile")}, {"blank", message("Tiles", "By the blank")}}});
    return all;
}

Setup Setup::read(SettingsReader& reader, const AlgorithmInfo& algorithm)
{
    if (!reader.has("start"))
        throw UserError(message("Tiles", "A start board is needed, such as \"3 4 8/1 5 6/7 2 0\"."), "start");
    Setup setup;
    const auto size = reader.has("size") ? givenSize({{"size", reader.text("size")}}) : std::nullopt;
    setup.start = readBoard(reader.text("start"), size, "start");
    reader.record("start", boardText(setup.start));
    reader.record("size", setup.start.size().text());
    setup.goal = readGoal(reader, setup.start.size());
    setup.searchAnyway = reader.flag("search-anyway");
    setup.directions = reader.choice<Directions>("directions");

    if (reader.has("tables"))
        setup.tables = reader.choice<TableKind>("tables");
    if (algorithm.takes("heuristic"))
        setup.heuristic = reader.choice<HeuristicKind>("heuristic");
    if (setup.heuristic == HeuristicKind::Patterns)
        requireTableSize(setup.start.size(), "heuristic");
    if (algorithm.takes("weight"))
        setup.policy.weight =
            static_cast<std::uint32_t>(std::lround(reader.decimal("weight", 0, 1000) * 1000));
    if (algorithm.takes("successor-order")) {
        setup.order = parseOrder(reader.text("successor-order"));
        reader.record("successor-order", orderText(setup.order));
    }
    if (algorithm.takes("tie-break"))
        setup.policy.tieBreak = reader.choice<search::TieBreak>("tie-break");
    if (algorithm.takes("goal-test"))
        setup.policy.goalTest = reader.choice<search::GoalTest>("goal-test");
    if (algorithm.takes("marking"))
        setup.policy.marking = reader.choice<search::Marking>("marking");
    setup.limits = Limits::read(reader);
    return setup;
}

} // namespace puzzlescope::tiles
