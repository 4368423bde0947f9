#include "app/commands.h"
#include "app/terminal.h"
#include "core/text/text_file.h"
#include "core/tiles/audit/findings.h"
#include "core/tiles/audit/values.h"
#include "core/tiles/puzzle.h"

namespace puzzlescope::app {
namespace {

tiles::Audit auditNamed(const Settings& setup, const Limits& limits, ProgressMonitor& monitor)
{
    const tiles::Board goal = tiles::givenGoal(setup, {3, 3});
    return tiles::audit(setup.at("heuristic"), goal, tiles::givenCosts(setup, goal.size()), limits, monitor);
}

} // namespace

std::vector<Option> auditOptions()
{
    using enum Option::Kind;
    return {
        commandOption(
            "values", Text,
            "In place of --heuristic, a file with a board and then its h on each line; - is standard input."),
        commandOption("format", Choice, "The report's format.", "text", {{"text"}, {"json"}})};
}

int auditCommand(const QStringList& words)
{
    // Room for every board of ten cells, in UTF-16.
    constexpr int maxMegabytes = 256;
    const std::vector<Option> options = auditOptions();
    const PuzzleArguments arguments(words, options);
    if (&arguments.puzzle() != &tiles::puzzle())
        throw UserError(verbatim("audit is for the heuristics of tiles."));
    SettingsReader reader(options, arguments.command());
    const bool isJson = reader.choice<int>("format") == 1;
    Settings setup = arguments.setups()[0];
    if (setup.contains("heuristic") == reader.has("values"))
        throw UserError(verbatim("Give either --heuristic or --values."));
    if (setup.contains("start"))
        setup.insert(*tiles::puzzle()
                          .makeProblem(tiles::puzzle().only({Option::Group::Setup}, setup))
                          ->settings()
                          .find("size"));
    SettingsReader setupReader(tiles::puzzle().options, setup);
    const Limits limits = Limits::read(setupReader);

    TerminalProgress progress;
    const tiles::Audit audit =
        reader.has("values")
            ? tiles::auditValues(readTextFile(QString::fromStdString(reader.text("values")), maxMegabytes),
                                 setup, limits, progress)
            : auditNamed(setup, limits, progress);
    std::string text;
    for (const tiles::AuditFinding& finding : tiles::findingsOf(audit))
        text += finding.text.english() + '\n';
    print(isJson ? tiles::auditJson(audit) : text);
    return audit.overestimates > 0 ? NotSolved : Solved;
}

} // namespace puzzlescope::app
