#pragma once

#include "core/run/timeline.h"
#include "ui/shell/log_export.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace puzzlescope::ui {

/// Saves or copies the log of the timeline's run. It states the size before anything is written.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Timeline& timeline, QWidget* parent);

    /// Exports these moves, and not the whole run.
    void replaceWith(const ProblemPtr& moves);
    /// What the Save button does once a file has been chosen.
    void saveAs(const QString& path);
    /// Copies as soon as the size is known, if it is small enough.
    void copyWhenMeasured() { m_copyAtOnce = true; }
    void reject() override;

signals:
    void exported(const QString& report);

private:
    enum Content { Answer, WholeSearch, SearchSoFar };

    void buildForm(const Timeline& timeline);
    std::optional<Range> typedRange();
    void measure();
    void showSize(const Result& result, Step entries, double bytes);
    void showProgress(const Progress& progress);
    void chooseFile();
    void setWriting(bool writing);
    void showStatus(const QString& text, bool isError = false);
    Content content() const;
    /// Whether the log is of the first part of a search whose end is not known, and need not be waited for.
    bool isCutShort() const;

    ProblemPtr m_problem;
    std::optional<Result> m_result;
    Step m_reached;
    LogExport m_export;
    bool m_writing = false;
    bool m_copyAtOnce = false;
    double m_bytes = 0;

    QWidget* m_form = nullptr;
    QComboBox* m_content = nullptr;
    QComboBox* m_format = nullptr;
    QLineEdit* m_first = nullptr;
    QLineEdit* m_count = nullptr;
    QLabel* m_status = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_copy = nullptr;
};

} // namespace puzzlescope::ui
