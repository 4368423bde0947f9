#include "core/grading/homework/dealing.h"

#include <QRandomGenerator>

#include <numeric>
#include <set>

namespace puzzlescope {
namespace {

/// Draws `wanted` exercises of one depth. Unless the depth is given, a few deeper ones are tried too. If none
/// has that many, the result has all the exercises of the depth that has most.
Exercises poolFor(const Puzzle& puzzle, ExerciseRequest request, std::size_t wanted, ProgressMonitor& monitor)
{
    constexpr Step maxDeeper = 12;
    const bool isDepthGiven = request.depth.has_value();
    if (!isDepthGiven) {
        Exercises usual = puzzle.makeExercises(request, monitor);
        if (usual.outcome != Outcome::Solved)
            return usual;
        request.depth = std::ranges::min(usual.items, {}, &Exercise::depth).depth();
    }
    ExerciseRequest whole = request;
    whole.count = wanted;
    std::size_t most = 0;
    for (const Step first = *request.depth; *whole.depth <= first + (isDepthGiven ? 0 : maxDeeper);
         ++*whole.depth) {
        Exercises pool = exercisesFor(puzzle, whole, monitor);
        if (pool.outcome != Outcome::Unsolvable)
            return pool;
        if (pool.existing > most)
            request.depth = whole.depth;
        most = std::max(most, pool.existing);
    }
    request.count = std::max(most, request.count);
    return exercisesFor(puzzle, request, monitor);
}

/// Names a setting in which the earlier assignment differs from the request. Empty if they agree.
Message differenceFrom(const Assignment& earlier, const Deal& deal, const DealRequest& request,
                       ProgressMonitor& monitor)
{
    const std::vector<Exercise>& dealt = earlier.sheets[0].exercises;
    if (earlier.puzzle != deal.assignment.puzzle)
        return earlier.puzzle->title;
    const auto option = [](const std::string& name, const std::string& value) {
        return verbatim(name + " = " + value);
    };
    if (earlier.expansions != request.exercises.expansions)
        return option("expansions", std::to_string(earlier.expansions));
    for (const auto& [name, value] :
         exerciseKind(*earlier.puzzle, dealt[0].setup, earlier.expansions, monitor).shared) {
        if (!deal.kind.shared.contains(name) || deal.kind.shared.at(name) != value)
            return option(name, value);
    }
    if (dealt.size() != request.exercises.count)
        return option("count", std::to_string(dealt.size()));
    if (request.exercises.depth.value_or(dealt[0].depth()) != dealt[0].depth())
        return option("depth", std::to_string(dealt[0].depth()));
    if (earlier.requiresShortest != request.requiresShortest)
        return option("require", earlier.requiresShortest ? "shortest" : "any");
    if (request.hasSeed && earlier.seed && earlier.seed != request.exercises.seed)
        return option("seed", std::to_string(*earlier.seed));
    return {};
}

/// Brings the names and ids on the sheets up to date, and returns the students who have no sheet. An id
/// outranks a name, so a corrected name keeps its sheet and a namesake does not take it.
std::vector<Student> newcomersAmong(std::vector<Student> students, std::vector<Assignment::Sheet>& sheets)
{
    std::vector<Student*> unmatched;
    std::set<QString> stems;
    for (Assignment::Sheet& sheet : sheets) {
        unmatched.push_back(&sheet.student);
        stems.insert(QString::fromStdString(sheet.student.stem).toCaseFolded());
    }
    for (const auto& [byId, byName] : {std::pair(true, true), {true, false}, {false, true}}) {
        std::erase_if(students, [&, byId = byId, byName = byName](const Student& student) {
            const auto known = std::ranges::find_if(unmatched, [&](const Student* other) {
                return (!byName || other->name == student.name) &&
                       (!byId || std::ranges::find_first_of(other->ids, student.ids) != other->ids.end());
            });
            if (known == unmatched.end())
                return false;
            **known = {student.name, student.ids.empty() ? (*known)->ids : student.ids, (*known)->stem};
            unmatched.erase(known);
            return true;
        });
    }
    for (Student& student : students) {
        const std::string wanted = student.stem;
        for (int number = 2; !stems.insert(QString::fromStdString(student.stem).toCaseFolded()).second;
             ++number)
            student.stem = wanted + " (" + std::to_string(number) + ')';
    }
    return students;
}

/// Adds a sheet for each newcomer. They get exercises that nobody has while there are any, and after that
/// a combination that nobody has.
void dealToNewcomers(Deal& deal, const ExerciseRequest& request, const std::vector<Student>& newcomers,
                     ProgressMonitor& monitor)
{
    const Puzzle& puzzle = *deal.assignment.puzzle;
    const auto identityOf = [&puzzle](const Exercise& exercise) {
        return std::pair(puzzle.only({Option::Group::Setup}, exercise.setup),
                         MoveList(exercise.givenMoves().begin(), exercise.givenMoves().end()));
    };
    using Identity = std::pair<Settings, MoveList>;
    std::set<Identity> taken;
    std::set<std::set<Identity>> combinations;
    for (const Assignment::Sheet& sheet : deal.assignment.sheets) {
        std::set<Identity> own;
        for (const Exercise& exercise : sheet.exercises)
            own.insert(*taken.insert(identityOf(exercise)).first);
        combinations.insert(std::move(own));
    }
    const std::size_t wanted = request.count * newcomers.size();
    deal.kind = poolFor(puzzle, request, taken.size() + wanted, monitor);
    std::vector<Exercise> pool = std::exchange(deal.kind.items, {});
    if (deal.kind.outcome != Outcome::Solved)
        return;
    const std::size_t fresh =
        pool.size() - std::ranges::stable_partition(pool, [&](const Exercise& exercise) {
                          return !taken.contains(identityOf(exercise));
                      }).size();
    if (fresh < wanted)
        deal.remark = sentences(
            deal.remark,
            countedMessage("Class",
                           "There are only %1 exercise(s) of this depth, so some students share some.")
                .arg(pool.size()));
    const auto isNewCombination = [&](const std::vector<std::size_t>& hand) {
        std::set<Identity> own;
        for (const std::size_t index : hand)
            own.insert(identityOf(pool[index]));
        return combinations.insert(std::move(own)).second;
    };
    std::mt19937_64 random(request.seed);
    for (std::size_t turn = 0; turn < newcomers.size(); ++turn) {
        monitor.poll({turn, newcomers.size()});
        std::vector<std::size_t> hand(request.count);
        std::iota(hand.begin(), hand.end(), turn * request.count);
        for (int tries = 0; (tries == 0 && hand.back() >= fresh) || (!isNewCombination(hand) && tries < 100);
             ++tries) {
            hand.resize(pool.size());
            std::iota(hand.begin(), hand.end(), 0);
            keepRandom(hand, request.count, random);
        }
        Assignment::Sheet& sheet = deal.assignment.sheets.emplace_back(Assignment::Sheet{newcomers[turn]});
        for (const std::size_t index : hand)
            sheet.exercises.push_back(pool[index]);
        deal.solved.push_back(sheet.exercises);
    }
}

} // namespace

Deal dealExercises(const Puzzle& puzzle, const DealRequest& request, const std::vector<Student>& students,
                   const Assignment* earlier, ProgressMonitor& monitor)
{
    ExerciseRequest exercises = request.exercises;
    Deal deal{
        {.puzzle = &puzzle, .expansions = exercises.expansions, .requiresShortest = request.requiresShortest},
        exerciseKind(puzzle, exercises.setup, exercises.expansions, monitor)};
    if (deal.kind.outcome != Outcome::Solved)
        return deal;
    Assignment& assignment = deal.assignment;
    if (earlier) {
        if (const Message difference = differenceFrom(*earlier, deal, request, monitor); !difference.empty())
            throw UserError(message("Class",
                                    "The folder holds an assignment with other settings (%1). Use the "
                                    "same settings or another folder, or replace it, which changes "
                                    "everyone's exercises.")
                                .arg(difference),
                            "replace");
        assignment = *earlier;
        exercises.depth = earlier->sheets[0].exercises[0].depth();
    }
    assignment.title = request.title.value_or(assignment.title);
    assignment.instructions = request.instructions.value_or(assignment.instructions);
    exercises.seed =
        assignment.seed.value_or(request.hasSeed ? exercises.seed : QRandomGenerator::system()->generate64());
    assignment.seed = exercises.seed;

    for (const Assignment::Sheet& sheet : assignment.sheets) {
        FixedProgress progress(monitor, {deal.solved.size(), assignment.sheets.size()});
        for (Exercise& exercise : deal.solved.emplace_back(sheet.exercises))
            solveAgain(puzzle, exercise, assignment.expansions, progress);
    }
    const std::vector<Student> newcomers = newcomersAmong(students, assignment.sheets);
    if (earlier)
        deal.remark = message("Class", "Students who keep their exercises: %1. New students: %2.")
                          .arg(earlier->sheets.size())
                          .arg(newcomers.size());
    if (!newcomers.empty())
        dealToNewcomers(deal, exercises, newcomers, monitor);
    return deal;
}

} // namespace puzzlescope
