#pragma once

#include <string>

// What the words in course sites' spreadsheets mean, in the common languages.
namespace puzzlescope {

enum class ColumnKind {
    Unknown,
    FullName,
    /// "Name" and its like: the other half beside a given or a family name, and otherwise the whole.
    Name,
    GivenName,
    FamilyName,
    Id,
    Role,
    /// Known to hold neither a name nor an id.
    Other
};

ColumnKind columnKind(const std::string& heading);

bool isStaffRole(const std::string& role);
/// Whether the text in place of a name labels a row that the site adds: points, dates or its test student.
bool isSiteLabel(const std::string& name);

} // namespace puzzlescope
