#include "core/formats/stored_log.h"

#include "core/formats/json_settings.h"
#include "core/grading/checker.h"
#include "core/grading/trace_marks.h"

namespace puzzlescope {
namespace {

/// Marks the log of an older scene, which kept only the log's text. A trace is shown as far as it
/// can be read, and an answer gets its fault back if that still comes after the same moves.
void readAgain(StoredLog& stored, const Attempt& moves, ProgressMonitor& monitor)
{
    const Problem& problem = *moves.original();
    const Puzzle& puzzle = problem.puzzle();
    const TextSource source = TextSource::text(stored.text);
    Report report = Checker(puzzle, stored.given, {.areTraces = stored.isTrace, .judgesLength = false})
                        .check(source, monitor);
    if (report.work.steps)
        stored.steps = *report.work.steps;
    if (report.work.fault && (stored.isTrace || report.moves == *moves.result().moves))
        stored.fault = *report.work.fault;
    stored.explanation =
        (stored.fault || report.verdict == Verdict::Follows
             ? report.work.explanation
             : sentences(message("Scene",
                                 "The log in this scene is kept, but no longer gets the mark that it had."),
                         report.reason))
            .english();
}

} // namespace

AttemptPtr attemptOfStoredLog(StoredLog stored, const Attempt& moves, ProgressMonitor& monitor)
{
    if (!stored.hasMarks)
        readAgain(stored, moves, monitor);
    const ProblemPtr& problem = moves.original();
    const Puzzle& puzzle = problem->puzzle();
    Report report{
        {.verdict = Verdict::Incomplete, .moves = *moves.result().moves, .reason = moves.result().reason},
        {},
        problem};
    report.work = {.explanation = stored.explanation.empty() ? Message() : verbatim(stored.explanation),
                   .log = std::move(stored.text),
                   .given = stored.given};
    if (!stored.steps.positions.empty() || !stored.steps.actions.empty()) {
        auto marks = markSteps(stored.steps, *puzzle.makeProblem(stored.given), stored.given, monitor);
        requireField(marks.has_value(), "log");
        if (marks->departure)
            marks->departure->where = stored.fault.value_or(Fault()).where;
        if (!marks->diagnosis.name.empty())
            report.work.explanation = marks->diagnosis.explanation;
        report.reason = {};
        report.takeTraceMarks(std::move(*marks));
        report.work.steps = std::make_shared<const TracedSteps>(std::move(stored.steps));
    } else if (std::optional<Fault>& fault = stored.fault) {
        fault->step = report.moves.size() + 1;
        fault->expected = puzzle.grader->movesAfter(*problem, report.moves);
        if (fault->made.move && !puzzle.grader->isMove(*problem, *fault->made.move))
            fault->made.move.reset();
        report.reason = fault->reason;
        report.work.fault = std::make_shared<const Fault>(std::move(*fault));
    }
    return report.attempt();
}

} // namespace puzzlescope
