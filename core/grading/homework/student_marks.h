#pragma once

#include "core/formats/assignment.h"
#include "core/grading/checker.h"
#include "core/grading/homework/answer_text.h"

namespace puzzlescope {

struct StudentMarks {
    /// `Look` means that a person has to look at the work before it can have a score.
    enum class Status { Marked, Missing, Look };

    struct Doubt {
        /// The path of the file that this is about, if there is one.
        QString path;
        Message cause;
    };

    Student student;
    Status status = Status::Missing;
    /// One for each exercise, empty where no answer was found.
    std::vector<std::optional<Report>> answers;
    /// Why to look, and what else is worth knowing.
    Message note;
    std::vector<Doubt> doubts;
    /// The lecturer's score, which stands in place of the answers'.
    std::optional<Step> scoreSet;

    /// The student's name, with whatever the names of their files add to tell them from a namesake.
    const std::string& shownName() const
    {
        return student.stem.starts_with(student.name) ? student.stem : student.name;
    }
    Step rightAnswers() const;
    /// Returns nothing, rather than zero, for a student who is not marked.
    std::optional<Step> score() const;
    /// Withholds the score, and adds the cause to the note.
    void lookAt(const QString& path, const Message& cause);
};

/// Marks the texts that one student handed in against their sheet. There is a score only if every part of
/// every text is accounted for. A file's text comes from readAnswerText().
StudentMarks markStudent(const Assignment& assignment, const Assignment::Sheet& sheet,
                         const std::vector<AnswerText>& texts, bool isStrict, ProgressMonitor& monitor);

} // namespace puzzlescope
