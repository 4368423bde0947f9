#pragma once

#include "core/run/attempt.h"
#include "core/teach/exercise.h"
#include "core/teach/student.h"

// A class's assignment, and one student's part of it. docs/formats.md describes both files.
namespace puzzlescope {

/// Each student's own exercises. The file holds no answers, so an exercise that was read from it has zeros
/// in place of the moves that are not given.
struct Assignment {
    struct Sheet {
        Student student;
        std::vector<Exercise> exercises;
    };

    const Puzzle* puzzle = nullptr;
    /// Above 0 if the exercises are traces.
    Step expansions = 0;
    std::vector<Sheet> sheets;
    /// Whether an answer scores only if no other is shorter.
    bool requiresShortest = false;
    std::string title;
    std::string instructions;
    /// What the exercises were drawn with. Version 1 has none, and nor has a student's file.
    std::optional<std::uint64_t> seed;

    std::vector<Student> students() const;
};

/// The writer and the reader both throw UserError.
std::string assignmentText(const Assignment& assignment);
Assignment readAssignment(std::string_view text);

/// One student's exercises, and what they have done so far.
struct Homework {
    struct Answer {
        /// Made by hand, from the very start, so the given moves come first.
        MoveList moves;
        HelpUsed help;
        /// Typed, or a program's output. Unless it is blank, it counts and the moves do not.
        std::string text;
    };

    /// Makes a student's homework as it is dealt, with nothing done yet.
    Homework(const Assignment& whole, const Assignment::Sheet& own);

    const Assignment::Sheet& sheet() const { return assignment.sheets.front(); }

    /// The assignment, cut down to this student's sheet and without its seed.
    Assignment assignment;
    /// One for each exercise.
    std::vector<Answer> answers;
};

bool looksLikeHomework(std::string_view head);
/// The writer and the reader both throw UserError.
std::string homeworkText(const Homework& homework);
Homework readHomework(std::string_view text);

} // namespace puzzlescope
