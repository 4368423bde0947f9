#include "core/grading/optimum.h"

#include "core/grading/puzzle_grader.h"

namespace puzzlescope {

namespace {

/// Ends a search that has taken its share of steps. Building tables takes none.
class StepBudget final : public ProgressMonitor {
public:
    struct Spent {};

    explicit StepBudget(ProgressMonitor& outer) : m_outer(outer) {}
    void poll(const Progress& progress) override
    {
        // The quickest search takes this many steps in about two seconds.
        constexpr Step maxSteps = 32'000'000;
        m_outer.poll(progress);
        if (!progress.activity && progress.done > maxSteps)
            throw Spent();
    }

private:
    ProgressMonitor& m_outer;
};

/// Solves the set-up within a small budget. The lower bound of an optimal result is its own cost.
Result quickAnswer(const Puzzle& puzzle, Settings settings, ProgressMonitor& monitor)
{
    settings = puzzle.only({Option::Group::Setup, Option::Group::Limit}, std::move(settings));
    settings.erase("max-steps");
    // The optimum is only extra information, so its search gets little memory. With one thread, the search
    // uses up its steps at the same point every time.
    settings["memory-limit"] = "100";
    settings["threads"] = "1";
    const ProblemPtr problem = puzzle.makeProblem(settings);
    StepBudget budget(monitor);
    try {
        Result result = problem->solve(budget);
        result.optimal = result.outcome == Outcome::Solved && (result.optimal || !lengthsVary(*problem));
        if (result.optimal)
            result.lowerBound = problem->costOf(result);
        return result;
    } catch (const StepBudget::Spent&) {
        return {};
    }
}

} // namespace

bool lengthsVary(const Problem& problem)
{
    return problem.puzzle().grader->setupAfter(problem, {}).has_value();
}

std::optional<Step> lowestCost(const Puzzle& puzzle, Settings settings, ProgressMonitor& monitor)
{
    const Result best = quickAnswer(puzzle, std::move(settings), monitor);
    return best.optimal ? best.lowerBound : std::nullopt;
}

Message judgeAnswer(const Problem& problem, const Result& answer, ProgressMonitor& monitor)
{
    const Result best =
        lengthsVary(problem) ? quickAnswer(problem.puzzle(), problem.settings(), monitor) : Result();
    const auto fewest = best.lowerBound;
    if (!fewest)
        return {};
    if (problem.costs().vary())
        return (problem.costOf(answer) == *fewest ? message("Check", "No answer is cheaper.")
                : best.optimal
                    ? message("Check", "The cheapest answer costs %1.")
                    : message("Check", "There may be a cheaper answer, but none that costs less than %1."))
            .arg(*fewest);
    const Step length = answer.moveCount;
    if (length > *fewest && !best.optimal)
        return message("Check", "There may be a shorter answer, but none of fewer than %1 moves.")
            .arg(*fewest);
    if (length == *fewest)
        return message("Check", "No answer is shorter.");
    return countedMessage("Check", "This answer is %1 move(s) longer than the shortest, which has %2.")
        .arg(length - *fewest)
        .arg(*fewest);
}

} // namespace puzzlescope
