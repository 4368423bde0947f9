#pragma once

#include "core/grading/homework/class_marks.h"
#include "ui/kit/theme.h"

#include <QTreeWidget>

namespace puzzlescope::ui {

/// A row for each log; or for each student, with their exercises and files beneath.
class MarksList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Mark, Length };

    /// What a row is about. The student, the file and the exercise are indices into a class's marks.
    struct Subject {
        std::optional<std::size_t> student;
        std::optional<std::size_t> file;
        std::optional<std::size_t> exercise;
        /// Null unless the row is of a log.
        std::shared_ptr<const Report> report;
        Message details;
        bool isToLookAt = false;
    };

    MarksList();

    /// Adds a row for a report, whose file is shown relative to `folder`.
    void add(Report report, const QString& folder);
    void add(const ClassMarks& marks);
    /// Chooses the next row that is a stray or a student to look at, going round.
    void chooseNextToLookAt();
    /// Chooses the row of that student or, without one, of that file.
    void chooseRowOf(std::optional<std::size_t> student, std::optional<std::size_t> file);

    /// The subject of the current row, which is empty if no row is current.
    Subject current() const;
    /// The reports of the rows that are logs by themselves.
    std::vector<Report> reports() const;

private:
    void addStudent(const ClassMarks& marks, std::size_t student, const std::vector<std::size_t>& files);
};

} // namespace puzzlescope::ui
