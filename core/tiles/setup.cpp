#include "core/tiles/setup.h"

#include "core/base/text.h"
#include "core/tiles/boards/board_reader.h"
#include "core/tiles/goals.h"
#include "core/tiles/heuristics/tile_costs.h"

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

const Option& successorOrderOption()
{
    static const Option option{
        .name = "successor-order",
        .group = Option::Group::Algorithm,
        .label = message("Tiles", "Successor order"),
        .help = message("Tiles", "The order in which the blank tries up, down, left and right."),
        .defaultValue = "UDLR",
        .choices = {{"UDLR", message("Tiles", "Up, down, left, right")},
                    {"LRUD", message("Tiles", "Left, right, up, down")},
                    {"URDL", message("Tiles", "Up, right, down, left")},
                    {"LURD", message("Tiles", "Left, up, right, down")}},
        .normalize = [](std::string_view text) { return orderText(parseOrder(text)); }};
    return option;
}

const Option& costOption()
{
    static const Option option{
        "cost",
        Option::Kind::Choice,
        Option::Group::Setup,
        message("Tiles", "Cost"),
        message("Tiles",
                "What a move costs: 1, or the number on its tile. An optimal answer is then a cheapest one."),
        "unit",
        {{"unit", message("Tiles", "Every move costs 1")}, {"tile", message("Tiles", "The tile's number")}}};
    return option;
}

MoveCosts givenCosts(const Settings& settings, GridSize size)
{
    const std::vector options{costOption()};
    if (!settings.contains("cost") ||
        SettingsReader(options, {*settings.find("cost")}).choice<int>("cost") == 0)
        return {};
    if (size.cells() > maxCellsWithCosts) {
        throw UserError(message("Tiles", "Tile costs are for boards of up to %1 cells, and %2 has %3.")
                            .arg(maxCellsWithCosts)
                            .arg(size.text())
                            .arg(size.cells()),
                        "cost");
    }
    return tileCosts();
}

void requireTableSize(GridSize size, const std::string& option)
{
    if (size.cells() > maxTableCells) {
        throw UserError(message("Tiles", "Pattern databases are for boards of up to %1 cells, and %2 has %3.")
                            .arg(maxTableCells)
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
    return parseGridSize(found->second, shortestSide, longestSide, "size");
}

Board givenGoal(const Settings& settings, GridSize usual)
{
    const std::string text = settings.contains("goal") ? settings.at("goal") : "blank-last";
    const auto standard = standardGoal(lowercase(trimmed(text)), givenSize(settings).value_or(usual));
    return standard ? *standard : readBoard(text, givenSize(settings), "goal");
}

std::vector<Option> Setup::options()
{
    using Kind = Option::Kind;
    using Group = Option::Group;
    return {
        {"start", Kind::Text, Group::Setup, message("Tiles", "Start"),
         message("Tiles", "The board to solve, such as \"3 4 8/1 5 6/7 2 0\". 0 is the blank.")},
        {"goal", Kind::Text, Group::Setup, message("Tiles", "Goal"),
         message("Tiles", "blank-last, blank-first, snail, or a board."), "blank-last", standardGoals()},
        {"size", Kind::Text, Group::Setup, message("Tiles", "Board"),
         message("Tiles",
                 "N or COLSxROWS, up to 32 each way. It can be left out if a board shows its shape.")},
        costOption(),
        {"search-anyway", Kind::Flag, Group::Method, message("Tiles", "Search anyway"),
         message("Tiles", "Search even when parity shows that the goal can't be reached.")},
        {"tables",
         Kind::Choice,
         Group::Method,
         message("Tiles", "Tables"),
         message("Tiles",
                 "The pattern databases that find an answer quickly, built if need be. They change the "
                 "time, never the answer. Unless given: large if built."),
         "",
         {{"compact"}, {"large"}},
         Option::Persistence::None},
        {"directions",
         Kind::Choice,
         Group::Notation,
         message("Tiles", "Directions"),
         message("Tiles", "Whether a move is named by the way the tile goes, or the blank."),
         "tile",
         {{"tile", message("Tiles", "By the tile")}, {"blank", message("Tiles", "By the blank")}}},
    };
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
    setup.costs = givenCosts({{"cost", reader.text("cost")}}, setup.start.size());
    // The usual cost goes unsaid, so that a set-up has one spelling in every file.
    if (setup.costs.vary())
        reader.record("cost", "tile");
    setup.searchAnyway = reader.flag("search-anyway");
    setup.directions = reader.choice<Directions>("directions");

    if (reader.has("tables"))
        setup.tables = reader.choice<TableKind>("tables");
    setup.values = reader.values(algorithm.options);
    setup.order = parseOrder(setup.values.text(successorOrderOption()));
    setup.heuristic =
        findHeuristic(algorithm.fixed.contains("heuristic") ? algorithm.fixed.at("heuristic")
                                                            : setup.values.text(heuristicOption()),
                      setup.costs);
    if (setup.heuristic.usesTables) {
        requireTableSize(setup.start.size(), "heuristic");
    } else if (setup.heuristic.isFormula) {
        // Most formulas that fail anywhere fail on one of these, and are refused before the search begins.
        ProgressMonitor unhindered;
        const HeuristicPtr heuristic = setup.makeHeuristic(unhindered);
        for (const Board& board : {setup.start, setup.goal})
            heuristic->estimate(board);
    }
    setup.limits = Limits::read(reader);
    return setup;
}

} // namespace puzzlescope::tiles
