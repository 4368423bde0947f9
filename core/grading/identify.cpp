#include "core/grading/identify.h"

#include "core/base/text.h"
#include "core/formats/exercise_list.h"
#include "core/formats/log_reader.h"
#include "core/run/registry.h"
#include "core/text/text_file.h"

namespace puzzlescope {
namespace {

/// Marks a log as `check` would, but without the search for the optimum. `traced` is the algorithm of a
/// trace, and is empty for an answer.
Report markedOn(const TextSource& log, const Problem& problem, const std::string& traced,
                ProgressMonitor& monitor)
{
    const Settings given = traced.empty() ? problem.puzzle().only({Option::Group::Setup}, problem.settings())
                                          : choicesIn(problem, traced);
    Report report = Checker(problem.puzzle(), given, {.areTraces = !traced.empty(), .judgesLength = false})
                        .check(log, monitor);
    // The set-up keeps its notation and, for an answer, its algorithm.
    const Puzzle& puzzle = problem.puzzle();
    report.problem = puzzle.makeProblem(
        traced.empty() ? problem.settings()
                       : puzzle.applicable(puzzle.withAlgorithm(problem.settings(), traced)));
    return report;
}

Contents opened(const Report& report, const Message& remark)
{
    return {.scene = attemptScene(report),
            .remark = sentences(report.diagnosis.explanation, remark),
            .isLog = true};
}

std::string wholeText(const TextSource& source, ProgressMonitor& monitor)
{
    if (source.bytes() > maxInputMegabytes << 20)
        throw UserError(message("Files", "The file is larger than the limit of %1 MB for boards and scenes.")
                            .arg(maxInputMegabytes));
    return source.wholeText(monitor);
}

std::optional<OpenedHomework> homeworkIn(const TextSource& source, ProgressMonitor& monitor)
{
    const std::string head = source.head();
    const bool isList = !looksLikeHomework(head);
    if (isList && !readExerciseList(head.substr(0, head.find('\n'))))
        return std::nullopt;
    const std::string text = wholeText(source, monitor);
    const auto homework = isList ? readExerciseList(text) : readHomework(text);
    if (!homework)
        return std::nullopt;
    const Assignment& assignment = homework->assignment;
    return OpenedHomework{*homework,
                          exerciseKind(*assignment.puzzle, homework->sheet().exercises[0].setup,
                                       assignment.expansions, monitor),
                          isList};
}

Contents openSetups(const TextSource& source, const ProblemPtr& current, ProgressMonitor& monitor)
{
    const Puzzle& puzzle =
        **std::ranges::find_if(puzzles(), [](const Puzzle* entry) { return entry->files != nullptr; });
    const std::string text = wholeText(source, monitor);
    const auto read = [&](const Settings& given) {
        return std::make_shared<const SetupList>(puzzle.files->read(text, given));
    };
    try {
        return {.puzzle = &puzzle, .setups = read({})};
    } catch (const UserError& error) {
        if (!current || &current->puzzle() != &puzzle)
            throw;
        try {
            return {.puzzle = &puzzle, .setups = read(puzzle.files->hintFrom(current->settings()))};
        } catch (const UserError&) {
            throw UserError(error.cause());
        }
    }
}

Contents openOwnLog(const TextSource& log, const LogHeader& header, ProgressMonitor& monitor)
{
    const ProblemPtr problem = header.puzzle->makeProblem(
        header.puzzle->persisted(Option::Persistence::ScenesAndLogs, header.settings));
    if (!header.listsWholeAnswer()) {
        return {.scene = Scene{problem, nullptr,
                               header.content == LogOptions::Content::Trace ? View::Search : View::Answer},
                .remark =
                    message("Open", "The log does not list a whole answer, so its set-up is run again."),
                .isLog = true};
    }
    std::optional<OwnAnswer> answer = readOwnAnswer(log, header, *problem, monitor);
    if (!answer) {
        const Report edited = markedOn(log, *problem, {}, monitor);
        if (edited.verdict == Verdict::Unreadable)
            throw UserError(edited.reason);
        return opened(edited, {});
    }
    Contents contents{.scene = Scene{problem},
                      .remark = answer->isFollowed
                                    ? message("Open", "The file holds several logs, and this is the first.")
                                    : Message(),
                      .isLog = true};
    // Where the moves are the algorithm's own, its run shows more than they do.
    if (const auto own = problem->searches() ? nullptr : problem->searchTrack(monitor);
        own && own->reached() == answer->moves.size()) {
        bool isSame = true;
        own->list(
            {1, own->reached()},
            [&](const Entry& entry) { isSame = isSame && entry.code == answer->moves[entry.number - 1]; },
            monitor);
        if (isSame)
            return contents;
    }
    contents.scene = {problem,
                      std::make_shared<const Attempt>(problem, std::move(answer->moves), answer->shortfall),
                      View::Answer};
    return contents;
}

/// Offers the set-up that is open, and then those that the log suggests, until one is taken.
void findSetup(const TextSource& log, const ProblemPtr& current,
               const std::function<bool(const ProblemPtr&)>& take, ProgressMonitor& monitor)
{
    if (current && take(current))
        return;
    std::vector<const Puzzle*> likeliestFirst(puzzles().begin(), puzzles().end());
    const std::string head = lowercase(log.head());
    std::ranges::stable_partition(likeliestFirst,
                                  [&](const Puzzle* puzzle) { return puzzle->grader->isTranscript(head); });
    for (const Puzzle* puzzle : likeliestFirst) {
        try {
            for (const Settings& guess : puzzle->grader->guessSetups(log, monitor)) {
                if (take(puzzle->makeProblem(guess)))
                    return;
            }
        } catch (const UserError&) {
            // The log is not one of this puzzle, so the next puzzle is tried.
        }
    }
}

/// Marks the log as an answer to the set-up that suits it best. `isGuessed` is set if that is not `current`.
std::optional<Report> bestAnswer(const TextSource& log, const ProblemPtr& current, bool& isGuessed,
                                 ProgressMonitor& monitor)
{
    std::optional<Report> best;
    const auto consider = [&](const ProblemPtr& problem) {
        Report report = markedOn(log, *problem, {}, monitor);
        if (!best || (report.length > 0 && (best->length == 0 || report.isBetterThan(*best)))) {
            best = std::move(report);
            isGuessed = problem != current;
        }
        return best->verdict == Verdict::Solved && best->length > 0 && !(isGuessed && best->isGuess);
    };
    findSetup(log, current, consider, monitor);
    return best;
}

std::optional<Contents> openByUndoing(const TextSource& log, ProgressMonitor& monitor)
{
    for (const Puzzle* puzzle : puzzles()) {
        const auto setup = puzzle->grader->undoFromGoal(log, monitor);
        const Report report = setup ? markedOn(log, *puzzle->makeProblem(*setup), {}, monitor) : Report();
        if (report.verdict == Verdict::Solved)
            return opened(
                report,
                message("Open",
                        "Opened as a move log. %1 It names no start, so that was found by undoing the "
                        "moves from the goal. To mark the log, use Check answers.")
                    .arg(report.reading));
    }
    return std::nullopt;
}

/// Whether a readable text is a list of moves, rather than a board with a mistake in it.
bool isSurelyMoves(const Report& report, bool isSetupGuessed)
{
    if (report.verdict != Verdict::Illegal)
        return report.verdict == Verdict::Solved || report.length > 0;
    const bool isInWords = report.length >= 3 && std::ranges::count_if(report.faultyLine.text, isLetter) >= 2;
    return isInWords || report.legalMoves >= (isSetupGuessed ? 3 : 1);
}

Contents openAnswer(const Report& report, bool isGuessed)
{
    const Message setup = isGuessed ? message("Open", "Its set-up was worked out from the moves.")
                                    : message("Open", "It is played on the set-up that was open.");
    return opened(report, message("Open", "Opened as a move log. %1 %2").arg(report.reading).arg(setup));
}

/// Opens the log as the trace of a search, if some algorithm accounts for more than `beyond` of its steps.
std::optional<Contents> openTrace(const TextSource& log, const ProblemPtr& current, Step beyond,
                                  ProgressMonitor& monitor)
{
    std::optional<Report> best;
    const auto consider = [&](const ProblemPtr& problem) {
        std::vector<std::string> algorithms = problem->puzzle().grader->tracedAlgorithms();
        const bool isChosen = problem == current && !problem->isAuto() && !algorithms.empty();
        if (isChosen)
            algorithms.insert(algorithms.begin(), problem->algorithm().name);
        for (const std::string& algorithm : algorithms) {
            Report report = markedOn(log, *problem, algorithm, monitor);
            // A known mistake accounts for the whole log. But one algorithm with a mistake may be another
            // with none, which is the kinder guess unless the first was chosen.
            const bool isDiagnosed = !report.diagnosis.name.empty();
            const Step reach = isDiagnosed ? report.length - 1 : report.legalMoves;
            if (!report.work.trace || reach <= beyond)
                continue;
            beyond = reach;
            best = std::move(report);
            if (best->verdict == Verdict::Follows ||
                (isDiagnosed && isChosen && &algorithm == algorithms.data()))
                return true;
        }
        return false;
    };
    findSetup(log, current, consider, monitor);
    if (!best)
        return std::nullopt;
    const Message remark = message("Open", "Opened as a trace, and compared with this algorithm: %1.")
                               .arg(best->problem->algorithm().title);
    return opened(*best, remark);
}

} // namespace

Scene attemptScene(const Report& report)
{
    const AttemptPtr attempt = report.attempt();
    const auto& fault = attempt->work().fault;
    return {report.problem, attempt, View::Answer, {fault ? fault->step : 0}};
}

Contents identify(const TextSource& source, const ProblemPtr& current, ProgressMonitor& monitor)
{
    if (looksLikeRecording(source.head()))
        return {.recorded = runOfRecording(readRecording(source, monitor), std::nullopt, monitor)};
    if (auto homework = homeworkIn(source, monitor))
        return {.homework = std::move(homework)};
    const bool isSmall = source.bytes() <= maxInputMegabytes << 20;
    // An editor that sorts keys puts the format after the bookmarks, however many there are.
    if (const std::string head = source.head();
        looksLikeScene(head) ||
        (isSmall && head.starts_with('{') && looksLikeScene(wholeText(source, monitor))))
        return {readScene(wholeText(source, monitor), monitor), true};
    if (source.head().find("\"puzzlescope-assignment\"") != std::string::npos)
        throw UserError(message("Open", "This is a class's assignment. To mark it, choose Homework > Check "
                                        "answers, and then the assignment."));
    if (const auto header = readLogHeader(source, monitor))
        return openOwnLog(source, *header, monitor);

    std::optional<Contents> boards;
    Message notBoards;
    try {
        boards = openSetups(source, current, monitor);
    } catch (const UserError& error) {
        notBoards = error.cause();
    }
    bool isGuessed = false;
    const std::optional<Report> played = bestAnswer(source, current, isGuessed, monitor);
    if (!played || played->verdict != Verdict::Solved) {
        constexpr Step fewestSteps = 2;
        if (auto trace = openTrace(source, current,
                                   std::max(fewestSteps, played ? played->legalMoves + 1 : 0), monitor))
            return std::move(*trace);
    }
    const bool isRead = played && played->verdict != Verdict::Unreadable;
    // A grid of visit numbers or a sequence of boards also reads as a list of boards, but such a list does
    // not make several legal moves by chance.
    if (boards) {
        const bool isAnswer = isRead && played->legalMoves >= (played->verdict == Verdict::Solved ? 2 : 3);
        return isAnswer ? openAnswer(*played, isGuessed) : std::move(*boards);
    }
    if (isRead && isSurelyMoves(*played, isGuessed))
        return openAnswer(*played, isGuessed);
    if (auto undone = openByUndoing(source, monitor))
        return std::move(*undone);
    throw UserError(
        !played ? notBoards
                : message("Open", "As a board: %1 As a move log: %2").arg(notBoards).arg(played->reason));
}

} // namespace puzzlescope
