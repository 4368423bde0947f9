#pragma once

#include "core/grading/homework/class_marks.h"
#include "ui/export/save_dialog.h"

class QComboBox;

namespace puzzlescope::ui {

class RosterColumns;

/// Saves a copy of a course site's spreadsheet with a class's scores in it.
class GradebookDialog : public SaveDialog {
    Q_OBJECT

public:
    /// `roster` and `assignment` are the paths of those files.
    GradebookDialog(QString roster, std::shared_ptr<const ClassMarks> marks, const QString& assignment,
                    FileSaver& saver, QWidget* parent);

protected:
    QString suggestedName() const override;
    FileWriter prepare() override;

private:
    QString m_roster;
    std::shared_ptr<const ClassMarks> m_marks;
    QComboBox* m_heading;
    RosterColumns* m_columns;
};

} // namespace puzzlescope::ui
