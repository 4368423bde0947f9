#include "core/grading/students/roster.h"

#include "core/base/file_names.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/grading/students/plain_words.h"
#include "core/grading/students/roster_headings.h"
#include "core/text/csv.h"
#include "core/text/text_file.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>
#include <span>

namespace puzzlescope {
namespace {

using RosterRow = Roster::Row;
using ColumnIndices = std::vector<std::size_t>;
constexpr std::size_t maxStudents = 2000;

Message howToSaveRoster()
{
    return message("Class", "In your spreadsheet program, choose Save As, and then \"CSV UTF-8\".");
}

UserError wrongRosterSize()
{
    return UserError(message("Class", "A roster has from 1 to %1 students, each on a line.").arg(maxStudents),
                     "roster");
}

/// Splits a row into clean cells. Word processors curl quotation marks, and web pages bring spaces that are
/// not plain or not visible.
std::vector<std::string> rosterCells(std::string_view row, char delimiter)
{
    static const QRegularExpression invisible(R"([\x{FEFF}\x{200B}\x{200E}\x{200F}\x1A])");
    std::vector<std::string> cells = csvFields(replaced(replaced(row, "“", "\""), "”", "\""), delimiter);
    for (std::string& cell : cells)
        cell = QString::fromStdString(cell).remove(invisible).simplified().toStdString();
    return cells;
}

/// Whether a row is a remark or is empty. A "#" is not enough, because Brightspace begins each id with one.
bool isRosterRemark(std::string_view row, const std::vector<std::string>& cells)
{
    return row.starts_with("# ") || (row.starts_with('#') && cells.size() == 1) || row.starts_with("sep=") ||
           row.starts_with("```") || std::ranges::all_of(cells, &std::string::empty);
}

bool looksLikeId(const std::string& cell)
{
    return cell.find_first_of("0123456789@") != std::string::npos;
}

/// A roster's rows, and where its headings are, before the columns are chosen.
struct RosterGrid {
    explicit RosterGrid(std::string_view text)
    {
        // A title, or an upper row of headings, may come before the headings.
        constexpr std::size_t maxAbove = 10;
        if (text.starts_with('<') || text.starts_with("{\\rtf") || text.starts_with("%PDF") ||
            text.starts_with("PK\3\4"))
            throw UserError(
                sentences(message("Class", "The roster is a document, not plain text."), howToSaveRoster()));
        std::string_view best;
        std::ptrdiff_t maxKnown = -1;
        std::size_t seen = 0;
        for (const std::string_view line : words(text.substr(0, 1 << 20), "\r\n")) {
            const std::vector<std::string> cells = rosterCells(line, csvDelimiter(line));
            if (isRosterRemark(line, cells))
                continue;
            if (const auto known = knownHeadings(cells, seen == 0); known > maxKnown) {
                maxKnown = known;
                best = line;
            }
            if (++seen == maxAbove)
                break;
        }
        roster.delimiter = csvDelimiter(best);
        roster.lineEnd = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
        for (const std::string_view row : csvRows(text, roster.delimiter)) {
            std::vector<std::string> cells = rosterCells(row, roster.delimiter);
            if (maxKnown > 0 && !headings && row.data() + row.size() > best.data()) {
                headings = roster.rows.size();
                body.clear();
            } else if (!isRosterRemark(row, cells)) {
                body.push_back(roster.rows.size());
            }
            roster.rows.push_back({std::string(row), RosterRow::Kind::Other, std::move(cells)});
            if (roster.rows.size() > 10 * maxStudents)
                throw wrongRosterSize();
        }
        if (body.empty())
            throw wrongRosterSize();
        // Headings in another language stand out by having no digits above a column of ids.
        for (std::size_t column = 0;
             !headings && body.size() > 1 && top().size() > 1 && column < top().size(); ++column) {
            const auto hasId = [&](std::size_t row) { return looksLikeId(cell(row, column)); };
            if (std::ranges::none_of(top(), looksLikeId) && std::all_of(body.begin() + 1, body.end(), hasId))
                takeFirstRowAsHeadings();
        }
    }

    /// How many cells are headings of names or ids. One alone may be chance: somebody is called Sid, or has
    /// the role "Student".
    static std::ptrdiff_t knownHeadings(const std::vector<std::string>& cells, bool isFirstRow)
    {
        const auto isKnown = [](const std::string& cell) {
            const ColumnKind kind = columnKind(cell);
            return kind != ColumnKind::Unknown && kind < ColumnKind::Role;
        };
        const auto count = std::ranges::count_if(cells, isKnown);
        if (count != 1)
            return count;
        // Headings are compared without their spaces, so "Student E" would pass for the Italian "studente".
        static const QRegularExpression personsName(R"(^(?!Id$|Nom$)[A-Z][a-z]{1,2}$| \p{L}\.?$)");
        const auto known = std::ranges::find_if(cells, isKnown);
        const auto isData = [](const std::string& cell) {
            return cell.find('@') != std::string::npos || parseWhole(cell);
        };
        const bool isChance = QString::fromStdString(*known).contains(personsName) ||
                              (!isFirstRow && columnKind(*known) > ColumnKind::Name) ||
                              (known != cells.begin() && std::ranges::any_of(cells, isData));
        return isChance ? 0 : 1;
    }

    void takeFirstRowAsHeadings()
    {
        headings = body.front();
        body.erase(body.begin());
    }

    const std::vector<std::string>& top() const
    {
        return roster.rows[headings ? *headings : body.front()].cells;
    }

    std::string cell(std::size_t row, std::size_t column) const
    {
        return column < roster.rows[row].cells.size() ? roster.rows[row].cells[column] : std::string();
    }

    ColumnIndices columnsOf(ColumnKind kind) const
    {
        ColumnIndices found;
        for (std::size_t column = 0; headings && column < top().size(); ++column) {
            if (columnKind(top()[column]) == kind)
                found.push_back(column);
        }
        return found;
    }

    /// Whether most of a column's cells are words without digits, as names are.
    bool holdsWords(std::size_t column) const
    {
        const auto isWord = [&](std::size_t row) {
            return cell(row, column).size() > 1 && !looksLikeId(cell(row, column));
        };
        return 2 * std::ranges::count_if(body, isWord) > std::ssize(body);
    }

    Roster roster;
    std::optional<std::size_t> headings;
    /// The rows below the headings that are no remarks.
    std::vector<std::size_t> body;
};

UserError columnsError(const RosterGrid& grid, const Message& problem, const char* option)
{
    constexpr std::size_t maxListed = 20;
    std::vector<std::string> found;
    for (const std::string& heading : std::span(grid.top()).first(std::min(grid.top().size(), maxListed))) {
        requireUnicode(heading);
        found.push_back(std::to_string(found.size() + 1) + " \"" + excerpt(heading) + '"');
    }
    return UserError(sentences(problem, message("Class", "Its columns are: %1.").arg(joined(found, ", "))),
                     option);
}

/// Finds the columns that the lecturer has chosen. One that is chosen by its heading shows that the first row
/// is one of headings.
ColumnIndices chosenColumns(RosterGrid& grid, const std::string& choice, const char* option)
{
    ColumnIndices columns;
    for (const std::string& wanted : choice.empty() ? std::vector<std::string>() : csvFields(choice, ',')) {
        const auto named = std::ranges::find_if(
            grid.top(), [&](const std::string& heading) { return plainKey(heading) == plainKey(wanted); });
        const auto number = parseWhole(wanted);
        const std::size_t column =
            number ? *number - 1 : static_cast<std::size_t>(named - grid.top().begin());
        if (column >= grid.top().size())
            throw columnsError(
                grid, message("Class", "The roster has no column \"%1\".").arg(excerpt(wanted)), option);
        if (!number && !grid.headings)
            grid.takeFirstRowAsHeadings();
        columns.push_back(column);
    }
    return columns;
}

/// Finds the columns of the names. There are none if the roster has no headings: each row's cells are then
/// told apart by their looks.
ColumnIndices nameColumns(const RosterGrid& grid, const ColumnIndices& ids)
{
    using enum ColumnKind;
    const auto unclear = [&] {
        return columnsError(
            grid,
            message("Class", "It is not clear which of the roster's columns hold the names, so choose them."),
            nameColumnsOption);
    };
    if (!grid.headings) {
        // "Lee, Ann" is two cells, and "Lee, Ann, Jr." is rare.
        if (grid.top().size() > 2 && grid.holdsWords(2) && grid.holdsWords(1) && grid.holdsWords(0))
            throw unclear();
        return {};
    }
    const ColumnIndices either = grid.columnsOf(Name);
    ColumnIndices given = grid.columnsOf(GivenName);
    ColumnIndices family = grid.columnsOf(FamilyName);
    if (const ColumnIndices full = grid.columnsOf(FullName);
        !full.empty() && (given.empty() || family.empty()) && grid.holdsWords(full[0]))
        return {full[0]};
    if (given.empty() != family.empty())
        (given.empty() ? given : family) = either;
    if (!given.empty() && !family.empty()) {
        family.insert(family.begin(), given[0]);
        return family;
    }
    for (const ColumnIndices& only : {either, given, family, grid.columnsOf(FullName), ids}) {
        if (only.empty())
            continue;
        const bool areWholeNames = only == either && std::ranges::all_of(grid.body, [&](std::size_t row) {
                                       return grid.cell(row, only[0]).find(' ') != std::string::npos;
                                   });
        // A column of words under an unknown heading may be the rest of the name.
        if (!areWholeNames && std::ranges::any_of(grid.columnsOf(Unknown), [&](std::size_t column) {
                return grid.holdsWords(column);
            }))
            throw unclear();
        return {only[0]};
    }
    throw unclear();
}

Student studentIn(const std::vector<std::string>& cells, ColumnIndices names, ColumnIndices ids)
{
    const bool goesByLooks = names.empty();
    const bool findsIds = goesByLooks && ids.empty() && cells.size() > 1;
    for (std::size_t column = 0; column < cells.size() && goesByLooks; ++column) {
        if (findsIds && looksLikeId(cells[column]))
            ids.push_back(column);
        else if (std::ranges::count(ids, column) == 0)
            names.push_back(column);
    }
    const auto filled = [&](const ColumnIndices& columns) {
        std::vector<std::string> texts;
        for (const std::size_t column : columns) {
            if (column < cells.size() && !cells[column].empty())
                texts.push_back(cells[column].substr(cells[column].starts_with('#') ? 1 : 0));
        }
        return texts;
    };
    // Moodle's grading worksheet has "Participant 12", in the site's language. Spreadsheets add ".0", and
    // errors.
    static const QRegularExpression aroundId(
        R"(@.*|^\p{L}[\p{L}/:]{5,} (?=\d+$)|(?<=\d)[.,]0$|^N/A$|^[A-Z/0]+[!?]$)");
    static const QRegularExpression rounded(R"(^\d[.,]\d+[eE]\+\d+$)");
    Student student{joined(filled(names), goesByLooks ? ", " : " ")};
    for (const std::string& cell : filled(ids)) {
        if (QString::fromStdString(cell).contains(rounded))
            throw UserError(message("Class", "The id %1 has been rounded by a spreadsheet. Export the roster "
                                             "again, or format that column as text.")
                                .arg(excerpt(cell)),
                            "roster");
        const std::string id = QString::fromStdString(cell).remove(aroundId).toStdString();
        if (!plainKey(id).isEmpty() && std::ranges::count(student.ids, id) == 0)
            student.ids.push_back(id);
    }
    if (student.name.empty() && !student.ids.empty())
        student.name = student.ids[0];
    return student;
}

void nameFiles(std::vector<Student>& students)
{
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f]|^[-.=+@ ]+|[. ]+$)");
    std::multiset<QString> names;
    for (const Student& student : students)
        names.insert(QString::fromStdString(student.name).toCaseFolded());
    std::set<QString> taken{"", "key", "assignment", "con", "nul", "prn", "aux"};
    for (Student& student : students) {
        QString name = QString::fromStdString(student.name);
        if (names.count(name.toCaseFolded()) > 1 && !student.ids.empty())
            name += u' ' + QString::fromStdString(student.ids[0]);
        const QString safe = name.left(60).replace(unsafe, "_");
        QString stem = safe;
        for (int number = 2; !taken.insert(stem.toCaseFolded()).second; ++number)
            stem = safe + QStringLiteral(" (%1)").arg(number);
        student.stem = stem.toStdString();
    }
}

} // namespace

void requireUnicode(std::string_view text)
{
    if (const std::size_t at = text.find(replacementCharacter); at != std::string_view::npos) {
        const std::size_t start = text.find_last_of(",;\t\n\"", at) + 1;
        throw UserError(
            sentences(message("Class", "The roster is not saved as UTF-8, so \"%1\" would be garbled.")
                          .arg(excerpt(text.substr(start, text.find_first_of(",;\t\r\n\"", at) - start))),
                      howToSaveRoster()));
    }
}

std::string readRosterText(const QString& path)
{
    try {
        return readTextFile(path);
    } catch (const UserError&) {
        const QFileInfo file(path);
        if (!file.isFile() || !file.isReadable() || file.size() > maxInputMegabytes << 20)
            throw;
        throw UserError(sentences(
            message("Class", "%1 is a workbook, or some other file that is not text.").arg(shownPath(path)),
            howToSaveRoster()));
    }
}

std::vector<std::string> rosterHeadings(std::string_view text)
{
    return RosterGrid(text).top();
}

Roster parseRoster(std::string_view text, const ColumnChoice& choice)
{
    RosterGrid grid(text);
    ColumnIndices names = chosenColumns(grid, choice.names, nameColumnsOption);
    ColumnIndices ids = chosenColumns(grid, choice.ids, idColumnsOption);
    if (ids.empty())
        ids = grid.columnsOf(ColumnKind::Id);
    if (names.empty())
        names = nameColumns(grid, ids);
    grid.roster.studentColumns = names;
    grid.roster.studentColumns.insert(grid.roster.studentColumns.end(), ids.begin(), ids.end());
    const ColumnIndices roles = grid.columnsOf(ColumnKind::Role);
    // Canvas gives everybody an ID, so a row without one is of its own making, in whatever language.
    const bool isCanvas = grid.headings && std::ranges::count(grid.top(), "SIS Login ID") > 0;
    if (grid.headings)
        grid.roster.rows[*grid.headings].kind = RosterRow::Kind::Headings;
    std::size_t count = 0;
    for (const std::size_t index : grid.body) {
        RosterRow& row = grid.roster.rows[index];
        row.student = studentIn(row.cells, names, ids);
        const Student& student = row.student;
        requireUnicode(student.name + ',' + joined(student.ids, ","));
        const bool isStaff = !roles.empty() && isStaffRole(grid.cell(index, roles[0]));
        const bool repeatsHeadings = grid.headings && row.cells == grid.top();
        const bool isSitesOwnRow = isSiteLabel(student.name) || (isCanvas && student.ids.empty());
        if (!student.name.empty() && !isSitesOwnRow && !isStaff && !repeatsHeadings)
            row.kind = RosterRow::Kind::Student;
        count += row.kind == RosterRow::Kind::Student ? 1 : 0;
    }
    if (count == 0 || count > maxStudents)
        throw wrongRosterSize();
    return std::move(grid.roster);
}

std::vector<Student> Roster::students() const
{
    std::vector<Student> found;
    for (const Row& row : rows) {
        if (row.kind == Row::Kind::Student)
            found.push_back(row.student);
    }
    nameFiles(found);
    return found;
}

} // namespace puzzlescope
