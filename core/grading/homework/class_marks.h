#pragma once

#include "core/grading/homework/decisions.h"
#include "core/grading/homework/student_marks.h"

namespace puzzlescope {

struct ClassMarks {
    struct File {
        enum class State { Owned, Stray, SetAside };

        FoundFile found;
        /// What a decision about it is stored under.
        std::string name;
        std::string digest;
        State state = State::Stray;
        /// The file's owner or, if that is unclear, those who could be. They are indices of `students`.
        std::vector<std::size_t> students;
        /// Why the file could not be given to one student.
        Message cause;
        bool isDecided = false;
        /// The exercise that the lecturer says it answers.
        std::optional<std::size_t> exercise;
        /// The plain words of the name that the student gave the file.
        QStringList words;
        /// Whether something beside the owner's name suggests that the file is from somebody else of that
        /// name.
        bool mayBeNamesakes = false;
    };

    std::vector<StudentMarks> students;
    /// For each student, the digest of their exercises and files, which a score that is set is stored with.
    std::vector<std::string> digests;
    std::vector<File> files;
    /// What the class was marked with. Some of the decisions may no longer hold.
    Assignment assignment;
    Decisions decisions;

    std::size_t strayCount() const;
};

struct MarkingOptions {
    bool isStrict = false;
    HtmlToText htmlToText;
    Decisions decisions;
    /// The lecturer's own files, which are passed over if they lie among the students'.
    QStringList ownFiles;

    /// Reads the decisions that are stored beside an assignment. Throws UserError.
    void loadFor(const QString& assignmentPath);
};

/// Finds each student's files among the paths, and holds each answer to its own exercise.
ClassMarks markClass(const Assignment& assignment, const QStringList& paths, const MarkingOptions& options,
                     ProgressMonitor& monitor);

} // namespace puzzlescope
