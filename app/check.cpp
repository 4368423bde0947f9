#include "app/commands.h"
#include "app/terminal.h"
#include "core/check/report_writer.h"

namespace puzzlescope::app {

std::vector<Option> checkOptions()
{
    return {{"format",
             Option::Kind::Choice,
             Option::Group::Setup,
             verbatim("The format"),
             verbatim("The report's format."),
             "text",
             {{"text"}, {"csv"}, {"json"}}}};
}

int checkCommand(const QStringList& words)
{
    const std::vector<Option> options = checkOptions();
    QStringList paths;
    const PuzzleArguments arguments(words, options, &paths);
    const auto format = SettingsReader(options, arguments.command()).choice<ReportFormat>("format");
    const SetupList setups = arguments.setups();
    if (setups.size() > 1)
        throw UserError(verbatim("Logs are checked against one board, and this file holds several."), "file");
    Checker checker(arguments.puzzle(), setups[0]);
    if (paths.isEmpty())
        throw UserError(verbatim("Name the logs to check, or a folder of them."));

    TerminalProgress progress;
    TextBuffer out(print);
    ExitStatus status = Solved;
    bool isFirst = true;
    for (const FoundFile& file : expandFolders(paths, progress)) {
        const Report report = checker.check(file, progress);
        progress.clear();
        writeReport(report, format, std::exchange(isFirst, false), out);
        out.flush();
        status = std::max(status, report.verdict == Verdict::Solved       ? Solved
                                  : report.verdict == Verdict::Unreadable ? BadInput
                                                                          : NotSolved);
    }
    return status;
}

} // namespace puzzlescope::app
