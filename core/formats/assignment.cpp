#include "core/formats/assignment.h"

#include "core/formats/json_settings.h"
#include "core/teach/game.h"
#include "core/text/text_file.h"

namespace puzzlescope {
namespace {

constexpr Step assignmentVersion = 2;
constexpr Step homeworkVersion = 1;
constexpr Step deepestExercise = 10'000;
constexpr const char* assignmentFormat = "puzzlescope-assignment";
constexpr const char* homeworkFormat = "puzzlescope-homework";

/// Writes each move as its code plus 1, which for a square is its number.
Json codesToJson(std::span<const std::uint32_t> moves)
{
    Json list = Json::array();
    for (const std::uint32_t move : moves)
        list.push_back(move + 1);
    return list;
}

Json assignmentToJson(const Assignment& assignment, const char* format, Step version)
{
    Json object{{"format", format},
                {"version", version},
                {"title", assignment.title},
                {"instructions", assignment.instructions},
                {"require", assignment.requiresShortest ? "shortest" : "any"},
                {"expansions", assignment.expansions}};
    if (assignment.seed)
        object["seed"] = stepToJson(*assignment.seed);
    for (const auto& [student, exercises] : assignment.sheets) {
        Json sheet{{"name", student.name}, {"ids", student.ids}, {"file", student.stem}};
        for (const Exercise& exercise : exercises) {
            sheet["exercises"].push_back({{"puzzle", setupToJson(*assignment.puzzle, exercise.setup)},
                                          {"depth", exercise.depth()},
                                          {"given", codesToJson(exercise.givenMoves())}});
            if (exercise.cost)
                sheet["exercises"].back()["cost"] = stepToJson(*exercise.cost);
        }
        object["students"].push_back(std::move(sheet));
    }
    return object;
}

std::string readableFileText(const Json& object)
{
    std::string text = jsonFileText(object, {"students", "answers"});
    if (text.size() > maxInputMegabytes << 20)
        throw UserError(
            message("Class", "The file would be larger than the limit of %1 MB, and would not open.")
                .arg(maxInputMegabytes));
    return text;
}

MoveList legalMovesField(const Json& object, const char* name, const Puzzle& puzzle, const Settings& setup)
{
    MoveList moves;
    for (const Json& code : listField(object, name))
        moves.push_back(static_cast<std::uint32_t>(stepFromJson(code, name, UINT32_MAX) - 1));
    requireField(moves.empty() || gameAfter(*puzzle.makeProblem(setup), moves), name);
    return moves;
}

/// Also sets the assignment's puzzle, which every exercise must share.
Exercise readExercise(const Json& fields, Assignment& assignment)
{
    const auto [puzzle, setup] = setupFromJson(jsonField(fields, "puzzle"));
    requireField(!assignment.puzzle || assignment.puzzle == puzzle, "puzzle");
    assignment.puzzle = puzzle;
    Exercise exercise{puzzle->persisted(Option::Persistence::ScenesAndLogs, setup)};
    exercise.answer = legalMovesField(fields, "given", *puzzle, exercise.setup);
    exercise.given = exercise.answer.size();
    exercise.answer.resize(exercise.given +
                           stepFromJson(jsonField(fields, "depth"), "depth", deepestExercise));
    if (fields.contains("cost"))
        exercise.cost = stepField(fields, "cost");
    return exercise;
}

/// Reads the fields that an assignment and a student's homework share.
Assignment assignmentFromJson(const Json& object, const char* format, Step newestVersion)
{
    requireFormat(object, format, newestVersion);
    const std::string required = textField(object, "require");
    requireField(required.empty() || required == "any" || required == "shortest", "require");
    Assignment assignment{.expansions = stepField(object, "expansions", deepestExercise),
                          .requiresShortest = required == "shortest",
                          .title = textField(object, "title"),
                          .instructions = textField(object, "instructions")};
    if (object.contains("seed"))
        assignment.seed = stepField(object, "seed");
    for (const Json& own : listField(object, "students")) {
        const Student student{textField(own, "name"), textListField(own, "ids"), textField(own, "file")};
        // The student's files are written under this name.
        requireField(!student.stem.empty() && student.stem.find_first_of("/\\:\n") == std::string::npos,
                     "file");
        std::vector<Exercise>& exercises =
            assignment.sheets.emplace_back(Assignment::Sheet{student}).exercises;
        for (const Json& fields : listField(own, "exercises"))
            exercises.push_back(readExercise(fields, assignment));
        requireField(!exercises.empty() && exercises.size() == assignment.sheets[0].exercises.size(),
                     "exercises");
    }
    requireField(!assignment.sheets.empty(), "students");
    return assignment;
}

Homework homeworkFromJson(const Json& object)
{
    const Assignment assignment = assignmentFromJson(object, homeworkFormat, homeworkVersion);
    Homework homework(assignment, assignment.sheets[0]);
    const Json& answers = listField(object, "answers");
    requireField(assignment.sheets.size() == 1 && answers.size() == homework.answers.size(), "answers");
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const Json& fields = answers[index];
        const Settings& setup = homework.sheet().exercises[index].setup;
        // The window relies on each set-up being valid.
        assignment.puzzle->makeProblem(setup);
        homework.answers[index] = {legalMovesField(fields, "moves", *assignment.puzzle, setup),
                                   {stepField(fields, "hints"), stepField(fields, "solver_moves")},
                                   textField(fields, "text")};
    }
    return homework;
}

} // namespace

std::vector<Student> Assignment::students() const
{
    std::vector<Student> all(sheets.size());
    std::ranges::transform(sheets, all.begin(), &Sheet::student);
    return all;
}

std::string assignmentText(const Assignment& assignment)
{
    return readableFileText(assignmentToJson(assignment, assignmentFormat, assignmentVersion));
}

Assignment readAssignment(std::string_view text)
{
    try {
        return assignmentFromJson(parseJson(text), assignmentFormat, assignmentVersion);
    } catch (const UserError& error) {
        throw UserError(
            sentences(message("Class", "This is not an assignment.json as worksheet --roster writes it."),
                      error.cause()),
            "assignment");
    }
}

Homework::Homework(const Assignment& whole, const Assignment::Sheet& own)
    : assignment{whole.puzzle,           whole.expansions, {own},
                 whole.requiresShortest, whole.title,      whole.instructions}
{
    for (const Exercise& exercise : own.exercises)
        answers.push_back({{exercise.givenMoves().begin(), exercise.givenMoves().end()}});
}

bool looksLikeHomework(std::string_view head)
{
    return head.find("\"puzzlescope-homework\"") != std::string_view::npos;
}

std::string homeworkText(const Homework& homework)
{
    Json object = assignmentToJson(homework.assignment, homeworkFormat, homeworkVersion);
    for (const Homework::Answer& answer : homework.answers)
        object["answers"].push_back({{"moves", codesToJson(answer.moves)},
                                     {"hints", stepToJson(answer.help.hints)},
                                     {"solver_moves", stepToJson(answer.help.solverMoves)},
                                     {"text", answer.text}});
    return readableFileText(object);
}

Homework readHomework(std::string_view text)
{
    try {
        return homeworkFromJson(parseJson(text));
    } catch (const UserError& error) {
        throw UserError(sentences(
            message("Homework", "This is not a student's homework file, or it is damaged."), error.cause()));
    }
}

} // namespace puzzlescope
