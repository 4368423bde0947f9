#include "app/commands.h"
#include "app/terminal.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/formats/lesson.h"
#include "core/formats/log.h"

namespace puzzlescope::app {
namespace {

/// Holds listing to the time limit too: 64 disks are solved at once, but would take centuries to list.
class TimedListing final : public TerminalProgress {
public:
    explicit TimedListing(const Settings& settings)
    {
        if (const auto found = settings.find("time-limit"); found != settings.end())
            m_seconds = parseDecimal(found->second);
    }

    void poll(const Progress& progress) override
    {
        // Listing what a search did in the time allowed takes longer than doing it.
        constexpr double minAllowance = 1;
        if (m_seconds && m_stopwatch.seconds() > std::max(*m_seconds, minAllowance))
            throw Interrupted();
        TerminalProgress::poll(progress);
    }

private:
    std::optional<double> m_seconds;
    Stopwatch m_stopwatch;
};

/// Says once how a search that runs long could be quicker.
class AdvisingProgress final : public TerminalProgress {
public:
    AdvisingProgress(const Problem& problem, bool& hasAdvised) : m_problem(problem), m_hasAdvised(hasAdvised)
    {
    }

    void poll(const Progress& progress) override
    {
        if (progress.activity)
            m_searching = {};
        if (m_searching.seconds() > SpeedUp::secondsBeforeOffer && !std::exchange(m_hasAdvised, true)) {
            if (const SpeedUp* const speedUp = m_problem.speedUp())
                printError(speedUp->offer.english() + " Add " + speedUp->arguments + '.');
        }
        TerminalProgress::poll(progress);
    }

private:
    const Problem& m_problem;
    bool& m_hasAdvised;
    Stopwatch m_searching;
};

LogOptions readLogOptions(SettingsReader& reader)
{
    LogOptions options{reader.choice<LogFormat>("format")};
    if (reader.flag("summary"))
        options.content = LogOptions::Content::Summary;
    else if (reader.flag("trace"))
        options.content = LogOptions::Content::Trace;
    options.range.first = reader.integer("first", 1, lastStep);
    if (reader.has("count"))
        options.range.count = reader.integer("count", 0, lastStep);
    return options;
}

int writeLogs(SettingsReader& reader, LogOptions logOptions, std::size_t count,
              const std::function<ProblemPtr(std::size_t)>& problemAt)
{
    OutputFile output(QString::fromStdString(reader.text("output")));
    const bool toFile = reader.has("output") && reader.text("output") != "-";

    TextBuffer buffer([&](std::string_view block) { output.write(block); });
    ExitStatus status = Solved;
    bool hasAdvised = logOptions.content == LogOptions::Content::Trace;
    for (std::size_t index = 0; index < count; ++index) {
        const ProblemPtr problem = problemAt(index);
        AdvisingProgress solving(*problem, hasAdvised);
        const Result result = logOptions.content == LogOptions::Content::Trace
                                  ? problem->solveAsWatched(solving)
                                  : problem->solve(solving);
        clearProgress();
        status = std::max(status, statusOf(result.outcome));

        const Log log(problem, result, logOptions);
        if (log.entries() == 0 && logOptions.range.first > 1 && logOptions.range.count > 0 &&
            logOptions.content != LogOptions::Content::Summary)
            printError("There is nothing to list from " + std::to_string(logOptions.range.first) +
                       " on: the run is shorter.");
        if (toFile)
            output.requireRoom(log.estimateBytes(solving));
        TimedListing listing(problem->searches() ? Settings() : problem->settings());
        if (!toFile)
            listing.silenceIfOutputIsTerminal();
        try {
            log.write(buffer, listing);
        } catch (const Interrupted&) {
            buffer.flush();
            printError("The time limit ran out while the moves were being listed. Use --summary, or --first "
                       "and --count.");
            return LimitReached;
        }
        buffer.flush();
        logOptions.continues = true;
        // Text and JSON carry the reason; the others have no place for it.
        const bool logHasReason =
            logOptions.format == LogFormat::Text || logOptions.format == LogFormat::Json;
        if (result.outcome != Outcome::Solved && (toFile || !logHasReason))
            printError(problem->explain(result).english());
    }
    output.commit();
    return status;
}

} // namespace

std::vector<Option> solveOptions()
{
    using enum Option::Kind;
    return {
        commandOption("format", Choice, "The log's format.", "text", logFormats()),
        commandOption("output", Text, "Write to this file rather than standard output."),
        commandOption("summary", Flag, "Leave the moves out."),
        commandOption("trace", Flag, "List every step, backtracks and expansions included."),
        commandOption("first", Integer, "List from this move or step, counted from 1.", "1"),
        commandOption("count", Integer, "List at most this many moves or steps."),
        SceneArguments::option(),
    };
}

int solveCommand(const QStringList& words)
{
    const std::vector<Option> options = solveOptions();
    if (hasOption(words, u"--scene")) {
        const SceneArguments arguments(words, options);
        SettingsReader reader(options, arguments.command);
        const Scene& run =
            arguments.scene.lesson ? arguments.scene.lesson->chapters.front().run : arguments.scene;
        // A race has no log of its own, and nor has a game that has not begun.
        const bool isOfSetup = run.mode->hasRacers || (run.mode->takesMoves && !run.played);
        return writeLogs(reader, readLogOptions(reader), 1,
                         [&](std::size_t) { return isOfSetup ? run.problem : shownRun(run).first; });
    }
    const PuzzleArguments arguments(words, options);
    SettingsReader reader(options, arguments.command());
    const LogOptions logOptions = readLogOptions(reader);

    // Every mistake is reported before any long search starts.
    const SetupList setups = arguments.setups();
    const auto problemAt = [&](std::size_t index) { return arguments.puzzle().makeProblem(setups[index]); };
    for (std::size_t index = 0; index < setups.size(); ++index)
        problemAt(index);
    return writeLogs(reader, logOptions, setups.size(), problemAt);
}

} // namespace puzzlescope::app
