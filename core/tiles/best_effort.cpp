#include "core/tiles/algorithms.h"

// What `auto` does on boards too large to be sure of a shortest answer. Budgets are in steps, not seconds,
// so that the answer is the same on every machine.
namespace puzzlescope::tiles {
namespace {

struct Attempt {
    TilesAlgorithm algorithm;
    Setup setup;
    Result result;
};

Attempt attempt(TilesAlgorithm algorithm, Setup setup, Step budget, Control& control)
{
    Setup bounded = setup;
    bounded.limits = {.steps = budget, .megabytes = setup.limits.megabytes};
    Result result = algorithm.solve(std::make_shared<const Setup>(std::move(bounded)), control);
    return {std::move(algorithm), std::move(setup), std::move(result)};
}

Attempt bestAttempt(Setup setup, Control& control)
{
    setup.heuristic = &findHeuristic("linear-conflict");
    Attempt shortest = attempt(idaAlgorithm(), setup, 4'000'000, control);
    if (shortest.result.outcome == Outcome::Solved)
        return shortest;

    Attempt sure = attempt(rowsAlgorithm(), setup, lastStep, control);
    const auto budget = static_cast<Step>(6'000'000 / setup.start.size().cells());
    for (const char* const weight : {"1.5", "2", "3", "6"}) {
        setup.values.set(search::weightOption(), weight);
        Attempt good = attempt(astarAlgorithm(), setup, budget, control);
        if (good.result.outcome == Outcome::Solved && good.result.moveCount < sure.result.moveCount)
            return good;
    }
    return sure;
}

Result solveByBestEffort(const SetupPtr& setup, Control& control)
{
    TimedControl timed(control, setup->limits);
    Result result;
    std::string name = "ida";
    try {
        const Attempt best = bestAttempt(*setup, timed);
        const bool fits = best.result.stats.steps <= setup->limits.steps;
        result = fits ? best.result : best.algorithm.solve(std::make_shared<const Setup>(best.setup), timed);
        name = best.algorithm.info.name;
    } catch (const TimedControl::TimeUp& limit) {
        result = limitResult(limit.reason, {});
    }
    result.algorithm = name;
    result.stats.seconds = timed.seconds();
    return result;
}

} // namespace

TilesAlgorithm bestEffortAlgorithm()
{
    return {{"auto"}, solveByBestEffort, [](const SetupPtr& setup, Control& control) {
                const Attempt best = bestAttempt(*setup, control);
                return best.algorithm.watch(std::make_shared<const Setup>(best.setup), control);
            }};
}

} // namespace puzzlescope::tiles
