#include "core/grading/homework/marks_writer.h"

#include "core/base/text.h"
#include "core/grading/report_writer.h"

#include <array>

namespace puzzlescope {
namespace {

void writeStudentMarks(const StudentMarks& marks, TableFormat format, bool isFirst, TextBuffer& out)
{
    const Student& student = marks.student;
    const std::string status =
        std::array{"marked", "missing", "look"}[static_cast<std::size_t>(marks.status)];
    std::vector<std::string> verdicts;
    verdicts.reserve(marks.answers.size());
    for (const std::optional<Report>& answer : marks.answers)
        verdicts.push_back(answer ? verdictWord(answer->verdict).english() : "missing");
    if (format == TableFormat::Text) {
        out << printable(marks.shownName()) << ": "
            << (marks.score() ? std::to_string(*marks.score()) + " of " + std::to_string(verdicts.size())
                              : status);
        if (marks.status != StudentMarks::Status::Missing)
            out << " (" << joined(verdicts, ", ") << ')';
        out << (marks.note.empty() ? "" : ". " + printable(marks.note.english())) << '\n';
        return;
    }
    TableRow row{
        {"student", student.name}, {"score", marks.score()}, {"out_of", verdicts.size()}, {"status", status}};
    for (std::size_t index = 0; index < verdicts.size(); ++index)
        row.push_back({"exercise_" + std::to_string(index + 1), verdicts[index]});
    row.push_back({"id", student.ids.empty() ? std::string() : student.ids[0]});
    row.push_back({"note", marks.note.english()});
    writeTableRow(row, format, isFirst, out);
}

} // namespace

void writeMarks(const std::vector<StudentMarks>& students, TableFormat format, TextBuffer& out)
{
    for (const StudentMarks& own : students)
        writeStudentMarks(own, format, &own == students.data(), out);
}

} // namespace puzzlescope
