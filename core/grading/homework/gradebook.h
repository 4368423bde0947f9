#pragma once

#include "core/grading/homework/class_marks.h"
#include "core/grading/students/roster.h"

namespace puzzlescope {

struct Gradebook {
    /// The roster's own rows and columns, with the scores.
    std::string text;
    /// Names the students who have a score but no row that is surely theirs. Empty if there are none.
    Message leftOut;
};

/// Fills in a course site's spreadsheet, and leaves every other cell as it is written. The scores go in the
/// column whose heading is `column`, which is added if there is none. Throws UserError.
Gradebook fillGradebook(std::string_view roster, const ColumnChoice& choice, const ClassMarks& marks,
                        const std::string& column);

/// A heading for a new column: "Puzzlescope week3" for an assignment in the folder "week3". It is numbered if
/// the gradebook's `headings` have it already.
std::string defaultScoreColumn(const QString& assignmentPath, const std::vector<std::string>& headings);

} // namespace puzzlescope
