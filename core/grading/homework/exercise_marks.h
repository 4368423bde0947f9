#pragma once

#include "core/formats/assignment.h"
#include "core/grading/checker.h"

// Marks one answer against one exercise. A class's marks and a student's own check both come from here.
namespace puzzlescope {

/// `answer` is the text that answers this exercise alone. Throws UserError.
Report markExercise(const Assignment& assignment, const Exercise& exercise, const QString& answer,
                    bool isStrict, ProgressMonitor& monitor);

/// What the lecturer should know about a marked answer besides its verdict: that it is longer than it need
/// be, or that the solver wrote it or may have. Empty if there is nothing. `index` counts the exercises from
/// 0.
Message exerciseNote(std::size_t index, const Report& report);

} // namespace puzzlescope
