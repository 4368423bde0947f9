#include "app/arguments.h"
#include "app/commands.h"
#include "app/terminal.h"
#include "core/teach/exercise.h"
#include "core/tiles/audit/values.h"

namespace puzzlescope::app {

std::vector<Option> exerciseOptions()
{
    using enum Option::Kind;
    return {commandOption("depth", Integer, "The number of moves in each one's shortest answer."),
            commandOption("count", Integer, "How many to make.", "1"),
            commandOption("seed", Integer, "The same seed gives the same ones.", "1")};
}

std::vector<Option> generateOptions()
{
    std::vector<Option> options = exerciseOptions();
    options.push_back(
        commandOption("all", Option::Kind::Flag,
                      "Every board that can reach the goal, the nearest first, on up to 10 cells."));
    return options;
}

ExerciseRequest exerciseRequest(const PuzzleArguments& arguments, SettingsReader& reader, std::size_t most,
                                Step deepest)
{
    ExerciseRequest request{arguments.setups()[0], reader.integer("count", 1, most),
                            reader.integer("seed", 0, lastStep)};
    if (reader.has("depth"))
        request.depth = reader.integer("depth", 0, deepest);
    return request;
}

int generateCommand(const QStringList& words)
{
    const std::vector<Option> options = generateOptions();
    const PuzzleArguments arguments(words, options);
    if (!arguments.puzzle().files)
        throw UserError(verbatim("generate makes files of boards, and " + arguments.puzzle().name +
                                 " has none. Try worksheet."));
    SettingsReader reader(options, arguments.command());
    TerminalProgress progress;
    if (reader.flag("all")) {
        if (reader.has("depth") || reader.has("count"))
            throw UserError(verbatim("It takes neither --depth nor --count."), "all");
        const Settings setup = arguments.setups()[0];
        const tiles::Board goal = tiles::givenGoal(setup, {3, 3});
        const auto all = tiles::everyBoard(goal, tiles::givenCosts(setup, goal.size()), "all", progress);
        TextBuffer out(print);
        for (tiles::DistanceTable::Id id = 0; id < all->size(); ++id)
            out << boardText(all->board(id)) << '\n';
        out.flush();
        return Solved;
    }
    const Exercises exercises =
        arguments.puzzle().makeExercises(exerciseRequest(arguments, reader, 1'000'000, 10'000), progress);
    std::string lines;
    for (const Exercise& exercise : exercises.items)
        lines += exercise.setup.at(arguments.puzzle().files->option) + '\n';
    print(lines);
    if (exercises.outcome != Outcome::Solved)
        printError(exercises.reason.english());
    return statusOf(exercises.outcome);
}

} // namespace puzzlescope::app
