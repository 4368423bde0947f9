#pragma once

#include "core/run/background_job.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QProgressBar;

namespace puzzlescope::ui {

/// A form that ends in a file being made off the GUI thread, with progress and Cancel.
class RenderDialog : public QDialog {
    Q_OBJECT

public:
    RenderDialog(const QString& title, QWidget* parent);

    /// What the Save button does once a file has been chosen.
    void saveAs(const QString& path);
    void reject() override;

signals:
    void reported(const QString& report);

protected:
    struct Made {
        std::string bytes;
        Message summary;
    };
    using Making = std::function<Made(Control&)>;

    void addField(const char* name, const QString& label, QWidget* field);
    void enableField(QWidget* field, bool enabled);
    void showStatus(const QString& text, bool isError = false);
    virtual QString suggestedName() const = 0;
    /// The work that the form asks for. Throws UserError, as may the work.
    virtual Making prepare() = 0;

private:
    void setWorking(bool working);

    QWidget* m_fields;
    QFormLayout* m_form;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_save;
    /// Set by whichever comes first, the commit of the file or its cancelling. Null while at rest.
    std::shared_ptr<std::atomic<bool>> m_decided;
    BackgroundJob m_job;
};

} // namespace puzzlescope::ui
