#include "core/grading/homework/gradebook.h"

#include "core/base/file_names.h"
#include "core/base/text.h"
#include "core/grading/students/plain_words.h"
#include "core/grading/students/student_finder.h"
#include "core/text/csv.h"

#include <QDir>
#include <QRegularExpression>

namespace puzzlescope {
namespace {

using RowKind = Roster::Row::Kind;

/// Finds the student of each row, where that is certain.
std::vector<std::optional<std::size_t>> studentsOfRows(const Roster& roster, const ClassMarks& marks)
{
    const StudentFinder finder(marks.assignment.students());
    std::vector<std::optional<std::size_t>> owners(roster.rows.size());
    std::vector<bool> isById(roster.rows.size());
    std::vector<std::size_t> rowCounts(marks.students.size());
    for (std::size_t index = 0; index < roster.rows.size(); ++index) {
        const Student& listed = roster.rows[index].student;
        QStringList ids;
        for (const std::string& id : listed.ids)
            ids << QString::fromStdString(id);
        const bool hasName = std::ranges::count(listed.ids, listed.name) == 0;
        const Ownership ownership =
            finder.identify(hasName ? QString::fromStdString(listed.name) : QString(), ids);
        if (roster.rows[index].kind != RowKind::Student || ownership.certainty != Ownership::Certainty::Sure)
            continue;
        const std::size_t student = *ownership.students.begin();
        owners[index] = student;
        isById[index] =
            std::ranges::any_of(ids, [&](const QString& id) { return finder.withId(id).contains(student); });
        ++rowCounts[student];
    }
    // A name alone does not choose between two rows.
    for (std::size_t index = 0; index < owners.size(); ++index) {
        if (owners[index] && !isById[index] && rowCounts[*owners[index]] > 1)
            owners[index].reset();
    }
    return owners;
}

/// Where the scores go.
struct ScoreColumn {
    std::size_t index = 0;
    bool isNew = true;
    std::string heading;
};

/// Whether a column is the one of that title. Canvas, Blackboard and Brightspace add to a title when they
/// export it.
bool isHeadingOf(const std::string& heading, const std::string& title)
{
    static const QRegularExpression added(R"(^(| \(\d+\)| \[.*| Points Grade.*)$)");
    return heading.starts_with(title) && QString::fromStdString(heading.substr(title.size())).contains(added);
}

ScoreColumn scoreColumnOf(const Roster& roster, std::string heading, std::size_t outOf)
{
    std::size_t width = 0;
    for (const Roster::Row& row : roster.rows)
        width = row.kind == RowKind::Other ? width
                                           : std::max(width, rawCsvCells(row.text, roster.delimiter).size());
    const auto top = std::ranges::find(roster.rows, RowKind::Headings, &Roster::Row::kind);
    if (top == roster.rows.end())
        return {width, true, heading};
    const std::vector<std::string>& headings = top->cells;
    const auto indexOf = [&](const auto& isWanted) {
        return static_cast<std::size_t>(std::ranges::find_if(headings, isWanted) - headings.begin());
    };
    const std::size_t existing = indexOf([&](const std::string& own) { return isHeadingOf(own, heading); });
    if (existing < headings.size())
        return {existing, false, heading};
    // Brightspace takes only a column that is named in this way, and that comes before its End-of-Line
    // Indicator.
    const std::size_t end =
        indexOf([](const std::string& own) { return plainKey(own) == u"endoflineindicator"; });
    if (end < headings.size() || std::ranges::count(headings, "OrgDefinedId") > 0)
        heading += " Points Grade <Numeric MaxPoints:" + std::to_string(outOf) + '>';
    return {end < headings.size() ? end : width, true, heading};
}

std::string headingCell(const std::string& heading, char delimiter)
{
    // A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
    const std::string inert = heading.find_first_of("=+-@") == 0 ? '\'' + heading : heading;
    return inert.find_first_of(std::string{delimiter, '"', '\n'}) == std::string::npos
               ? inert
               : '"' + replaced(inert, "\"", "\"\"") + '"';
}

} // namespace

Gradebook fillGradebook(std::string_view text, const ColumnChoice& choice, const ClassMarks& marks,
                        const std::string& heading)
{
    requireUnicode(text);
    const Roster roster = parseRoster(text, choice);
    const auto owners = studentsOfRows(roster, marks);
    if (std::ranges::none_of(owners, [](const auto& owner) { return owner.has_value(); }))
        throw UserError(message("Class", "Nobody in this gradebook is in the assignment, by name and id."),
                        "gradebook");
    const std::size_t outOf = marks.students.front().answers.size();
    const ScoreColumn column = scoreColumnOf(roster, heading, outOf);

    if (heading.empty() || (!column.isNew && std::ranges::count(roster.studentColumns, column.index) > 0))
        throw UserError(message("Class", "The scores need a column of their own, with a heading."),
                        "score-column");

    Gradebook gradebook;
    for (std::size_t index = 0; index < roster.rows.size(); ++index) {
        const Roster::Row& row = roster.rows[index];
        const auto score = owners[index] ? marks.students[*owners[index]].score() : std::nullopt;
        const std::string value = row.kind == RowKind::Headings
                                      ? headingCell(column.heading, roster.delimiter)
                                  : score ? std::to_string(*score)
                                          : "";
        const std::vector<std::string_view> raw = rawCsvCells(row.text, roster.delimiter);
        std::vector<std::string> cells(raw.begin(), raw.end());
        const bool isInTable =
            row.kind != RowKind::Other ||
            (cells.size() > 1 && cells.size() >= column.index && !row.text.starts_with("sep="));
        if (isInTable && (column.isNew || score)) {
            cells.resize(std::max(cells.size(), column.index + (column.isNew ? 0 : 1)));
            if (column.isNew)
                cells.emplace(cells.begin() + static_cast<std::ptrdiff_t>(column.index));
            cells[column.index] = value;
        }
        gradebook.text += joined(cells, {&roster.delimiter, 1}) + roster.lineEnd;
    }
    std::vector<std::string> leftOut;
    for (std::size_t student = 0; student < marks.students.size(); ++student) {
        if (marks.students[student].score() && std::ranges::count(owners, std::optional(student)) == 0)
            leftOut.push_back(marks.students[student].student.stem);
    }
    if (!leftOut.empty())
        gradebook.leftOut =
            message("Class", "These have a score, but no row of the gradebook is surely theirs: %1.")
                .arg(joined(leftOut, "; "));
    return gradebook;
}

std::string defaultScoreColumn(const QString& assignmentPath, const std::vector<std::string>& headings)
{
    const std::string usual(
        trimmed("Puzzlescope " + shownPath(QFileInfo(assignmentPath).absoluteDir().dirName())));
    std::string title = usual;
    const auto hasTitle = [&title](const std::string& heading) { return isHeadingOf(heading, title); };
    // Canvas would take a number in brackets for an assignment's id.
    for (int number = 2; std::ranges::any_of(headings, hasTitle); ++number)
        title = usual + " no. " + std::to_string(number);
    return title;
}

} // namespace puzzlescope
