#pragma once

#include "core/teach/student.h"

#include <QString>

#include <optional>
#include <string_view>

namespace puzzlescope {

/// The lecturer's choice of a roster's columns: headings, or numbers from 1, with commas between them. Where
/// one is empty, the headings decide.
struct ColumnChoice {
    std::string names;
    std::string ids;
};

/// A name on each line, or a spreadsheet as course sites export it.
struct Roster {
    struct Row {
        /// Titles, remarks, points, dates and the rows of staff are all `Other`.
        enum class Kind { Other, Headings, Student };

        /// The row as it is written, without its line end.
        std::string text;
        Kind kind = Kind::Other;
        std::vector<std::string> cells;
        /// The row's student, whose stem is not yet set.
        Student student;
    };

    /// The indices of the columns that hold names and ids.
    std::vector<std::size_t> studentColumns;
    char delimiter = ',';
    std::string lineEnd = "\n";
    std::vector<Row> rows;

    std::vector<Student> students() const;
};

/// The option that a UserError names when the lecturer has to choose the columns.
inline constexpr const char* nameColumnsOption = "name-columns";
inline constexpr const char* idColumnsOption = "id-columns";

/// Throws UserError, which for a workbook says how to save it.
std::string readRosterText(const QString& path);
/// Throws UserError.
Roster parseRoster(std::string_view text, const ColumnChoice& choice = {});
/// The cells of the row of headings, or else of the first row, for the lecturer to choose from.
std::vector<std::string> rosterHeadings(std::string_view text);

inline std::vector<Student> readRoster(std::string_view text, const ColumnChoice& choice = {})
{
    return parseRoster(text, choice).students();
}

/// Throws UserError, saying how to save the spreadsheet, if `text` was decoded from bytes that are not UTF-8.
void requireUnicode(std::string_view text);

} // namespace puzzlescope
