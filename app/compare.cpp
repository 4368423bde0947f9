#include "app/arguments.h"
#include "app/commands.h"
#include "app/terminal.h"
#include "core/formats/log.h"
#include "core/grading/optimum.h"
#include "core/teach/comparison.h"
#include "core/teach/racers.h"
#include "core/text/table.h"

namespace puzzlescope::app {
namespace {

std::vector<Standing> entrants(const Puzzle& puzzle, const Settings& setup,
                               const std::vector<std::string>& racers)
{
    std::vector<Standing> standings;
    standings.reserve(racers.size());
    for (const std::string& racer : racers)
        standings.push_back({racer, racerProblem(puzzle, setup, racer)});
    return standings;
}

} // namespace

std::vector<Option> compareOptions()
{
    return {commandOption("algorithms", Option::Kind::Text,
                          "Names with commas between them. Each may have its own options after colons, as in "
                          "NAME:OPTION=VALUE."),
            commandOption("format", Option::Kind::Choice, "The table's format.", "text",
                          {{"text"}, {"csv"}, {"json"}})};
}

int compareCommand(const QStringList& words)
{
    const std::vector<Option> options = compareOptions();
    const PuzzleArguments arguments(words, options);
    const Puzzle& puzzle = arguments.puzzle();
    SettingsReader reader(options, arguments.command());
    const auto format = reader.choice<TableFormat>("format");
    const SetupList setups = arguments.setups();
    const std::vector<std::string> racers = reader.has("algorithms")
                                                ? splitRacers(puzzle, reader.text("algorithms"))
                                                : usualRace(puzzle, setups[0]);

    // Every mistake is reported before any long search starts.
    if (setups[0].contains("algorithm"))
        throw UserError(verbatim("compare takes --algorithms, a list."), "algorithm");
    for (std::size_t index = 0; index < setups.size(); ++index)
        entrants(puzzle, setups[index], racers);

    TextBuffer out(print);
    ExitStatus status = Solved;
    for (std::size_t index = 0; index < setups.size(); ++index) {
        const bool isFirst = index == 0;
        std::vector<Standing> standings = entrants(puzzle, setups[index], racers);
        TerminalProgress progress;
        for (Standing& standing : standings) {
            standing.result = standing.problem->solve(progress);
            status = std::max(status, statusOf(standing.result.outcome));
            if (format == TableFormat::Json)
                Log(standing.problem, standing.result, {LogFormat::Json, LogOptions::Content::Summary})
                    .write(out, progress);
        }
        if (format == TableFormat::Csv) {
            writeComparisonCsv(standings, isFirst, out);
        } else if (format == TableFormat::Text) {
            if (setups.size() > 1)
                out << (isFirst ? "" : "\n") << setups.line(index) << '\n';
            writeComparisonText(standings, lengthsVary(*standings.front().problem), out);
        }
        out.flush();
    }
    return status;
}

} // namespace puzzlescope::app
