#include "core/formats/exercise_list.h"

#include "core/base/text.h"
#include "core/formats/log_header.h"
#include "core/run/registry.h"
#include "core/teach/game.h"

#include <QProcess>

namespace puzzlescope {
namespace {

constexpr std::string_view givenLabel = "# so far:";

/// Writes an exercise as one line. If the puzzle has board files, the line is a board, with the other options
/// in a comment.
std::string exerciseLine(const Assignment& assignment, const Exercise& exercise)
{
    const Puzzle& puzzle = *assignment.puzzle;
    Settings options = exercise.setup;
    std::string line = puzzle.files ? options.extract(puzzle.files->option).mapped() + " # " : "";
    line += puzzle.name;
    if (assignment.expansions > 0)
        options["expansions"] = std::to_string(assignment.expansions);
    for (const auto& [name, value] : options)
        line += value == "false" ? "" : " --" + name + (value == "true" ? "" : " \"" + value + '"');
    if (exercise.given > 0)
        line.append(" ").append(givenLabel);
    for (const std::uint32_t move : exercise.givenMoves())
        line += ' ' + std::to_string(move + 1);
    return line;
}

/// Adds the line's exercise to the one sheet. Returns false if the line is not an exercise.
bool readExerciseLine(std::string_view line, Assignment& list)
{
    const std::size_t label = std::min(line.find(givenLabel), line.size());
    const std::vector<std::string_view> parts = split(line.substr(0, label), "#");
    const QStringList command = QProcess::splitCommand(QString::fromStdString(std::string(parts.back())));
    const auto puzzle = std::ranges::find(puzzles(), command.value(0).toStdString(), &Puzzle::name);
    if (puzzle == puzzles().end() || (list.puzzle && list.puzzle != *puzzle) ||
        parts.size() != ((*puzzle)->files ? 2U : 1U) || !command.value(1).startsWith(u"--"))
        return false;
    list.puzzle = *puzzle;
    Settings setup = optionsIn(command);
    if (list.puzzle->files)
        setup.emplace(list.puzzle->files->option, trimmed(parts[0]));
    if (const auto expansions = setup.extract("expansions"))
        list.expansions = parseWhole(expansions.mapped()).value_or(0);
    Exercise exercise{list.puzzle->persisted(Option::Persistence::ScenesAndLogs, setup)};
    for (const std::string_view word : words(line.substr(std::min(label + givenLabel.size(), line.size()))))
        exercise.answer.push_back(static_cast<std::uint32_t>(parseWhole(word).value_or(0) - 1));
    exercise.given = exercise.answer.size();
    if (!gameAfter(*list.puzzle->makeProblem(exercise.setup), exercise.answer))
        throw UserError(message("Homework", "The moves that exercise %1 begins with are not legal.")
                            .arg(list.sheets[0].exercises.size() + 1));
    list.sheets[0].exercises.push_back(std::move(exercise));
    return true;
}

} // namespace

std::string exerciseListText(const Assignment& assignment, const Assignment::Sheet& sheet)
{
    std::string text;
    for (const Exercise& exercise : sheet.exercises)
        text += exerciseLine(assignment, exercise) + '\n';
    return text;
}

bool isExerciseListOf(const Assignment& assignment, const Assignment::Sheet& sheet, std::string_view text)
{
    return std::ranges::equal(words(text, "\r\n"), sheet.exercises,
                              [&](std::string_view line, const Exercise& exercise) {
                                  const SetupFiles* const files = assignment.puzzle->files;
                                  return line == exerciseLine(assignment, exercise) ||
                                         (files && line == exercise.setup.at(files->option));
                              });
}

std::optional<Homework> readExerciseList(std::string_view text)
{
    Assignment list{.sheets = {{}}};
    for (const std::string_view line : words(text, "\r\n")) {
        if (!trimmed(line).empty() && !readExerciseLine(line, list))
            return std::nullopt;
    }
    return list.puzzle ? std::optional(Homework(list, list.sheets[0])) : std::nullopt;
}

} // namespace puzzlescope
