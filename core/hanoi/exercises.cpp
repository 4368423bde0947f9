
#include "core/hanoi/puzzle.h"
#include "core/hanoi/setup.h"
#include "core/teach/exercise.h"

#include <cmath>
#include <set>

namespace puzzlescope::hanoi {

namespace {

struct ReachedPosition {
    Position position;
    /// The move that leads towards the goal, and the index of the position that it leads to.
    std::uint32_t move = 0;
    std::size_t next = 0;
    Step depth = 0;
};

/// Lists the positions up to `deepest` moves from the goal, by searching breadth first backwards from it.
std::vector<ReachedPosition> positionsAround(const Setup& setup, Step deepest, ProgressMonitor& monitor)
{
    std::vector<ReachedPosition> reached{{setup.goal}};
    std::set<std::string> seen{positionText(setup.goal)};
    for (std::size_t index = 0; index < reached.size() && reached[index].depth < deepest; ++index) {
        monitor.poll({index});
        for (int pair = 0; pair < setup.pegs() * setup.pegs(); ++pair) {
            const Peg from = pair / setup.pegs();
            const Peg to = pair % setup.pegs();
            Position before = reached[index].position;
            if (allows(setup.rules, setup.pegs(), from, to) && !before.apply(to, from, Rules::Classic) &&
                seen.insert(positionText(before)).second)
                reached.push_back({before, moveCode(from, to), index, reached[index].depth + 1});
        }
    }
    return reached;
}

} // namespace

Exercises makeExercises(const ExerciseRequest& request, ProgressMonitor& monitor)
{
    constexpr double maxPositions = 300'000;
    constexpr Step usualDeepest = 40;
    const ProblemPtr problem = puzzle().makeProblem(request.setup);
    const SetupPtr setup = setupOf(*problem);
    if (std::pow(setup->pegs(), setup->disks()) > maxPositions)
        throw UserError(message("Hanoi", "That is too many disks for an exercise on paper."), "disks");

    const std::vector<ReachedPosition> reached =
        positionsAround(*setup, request.depth.value_or(usualDeepest), monitor);
    // With no depth given, the deepest are taken, down to as shallow as the count demands.
    const Step shallowest = request.depth.value_or(
        std::max<Step>(1, reached[reached.size() - std::min(request.count, reached.size())].depth));
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        if (reached[index].depth >= shallowest)
            chosen.push_back(index);
    }
    if (chosen.size() < request.count)
        return tooFewExercises(chosen.size(), request.count);
    std::mt19937_64 random(request.seed);
    keepRandom(chosen, request.count, random);

    const std::array rules{message("Hanoi", "A disk may move to any peg."),
                           message("Hanoi", "A disk may move only to a neighbouring peg."),
                           message("Hanoi", "A disk may move only to the next peg round the cycle.")};
    const Message& rule = rules[static_cast<std::size_t>(setup->rules)];
    const Message traceNotation = message(
        "Hanoi",
        "If the search has an h, that counts the disks that are not on their goal peg. Write a position on "
        "each line, with each peg's disks from the bottom up and / between the pegs, such as: 3 2/1/");
    Exercises exercises{
        .task = sentences(message("Hanoi", "Reach the goal in as few moves as you can, one top disk at a "
                                           "time and never a larger on a smaller."),
                          rule),
        .keyLegend = message("Hanoi", "A>C moves the top disk from the first peg to the third."),
        .notation =
            request.expansions > 0
                ? sentences(rule, traceNotation)
                : message(
                      "Hanoi",
                      "Write a move on each line, such as A>C for taking the top disk from peg A to peg C."),
        .shared = {{"goal", positionText(setup->goal)}, {"rules", problem->settings().at("rules")}}};
    for (const std::size_t first : chosen) {
        Exercise& exercise =
            exercises.items.emplace_back(Exercise{{{"start", positionText(reached[first].position)},
                                                   {"goal", positionText(setup->goal)},
                                                   {"rules", problem->settings().at("rules")}}});
        for (std::size_t index = first; index != 0; index = reached[index].next)
            exercise.answer.push_back(reached[index].move);
    }
    return exercises;
}

} // namespace puzzlescope::hanoi
