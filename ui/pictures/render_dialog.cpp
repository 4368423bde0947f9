#include "ui/pictures/render_dialog.h"

#include "core/io/output_file.h"
#include "ui/shell/documents.h"
#include "ui/shell/wording.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace puzzlescope::ui {

RenderDialog::RenderDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_fields(new QWidget), m_form(new QFormLayout(m_fields)), m_status(plainLabel()),
      m_progress(new QProgressBar)
{
    setWindowTitle(title);
    setMinimumWidth(480);
    m_form->setContentsMargins({});
    m_status->setObjectName("status");
    m_status->setMinimumHeight(fontMetrics().lineSpacing() * 4);
    m_progress->setTextVisible(false);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("save");
    auto* const column = new QVBoxLayout(this);
    column->addWidget(m_fields);
    column->addWidget(m_status, 1);
    column->addWidget(m_progress);
    column->addWidget(buttons);
    setWorking(false);

    connect(buttons, &QDialogButtonBox::rejected, this, &RenderDialog::reject);
    connect(m_save, &QPushButton::clicked, this, [this] {
        try {
            prepare();
            chooseSavePath(*this, windowTitle(), suggestedName(),
                           [this](const QString& path) { saveAs(path); });
        } catch (const UserError& error) {
            showStatus(translated(error.cause()), true);
        }
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const Message& cause) {
        setWorking(false);
        showStatus(translated(cause), true);
    });
    connect(&m_job, &BackgroundJob::progressed, this, [this](const Progress& progress) {
        m_progress->setMaximum(progress.total > 0 ? 100 : 0);
        m_progress->setValue(progress.percent());
        showStatus(progress.activity ? translated(*progress.activity) : tr("Working…"));
    });
}

void RenderDialog::saveAs(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (const QString format = QFileInfo(suggestedName()).suffix();
        suffix != format && QStringList{"png", "svg", "gif", "pdf", "dot", "jpg"}.contains(suffix))
        return showStatus(tr("The name ends in .%1, but the format is %2.").arg(suffix, format.toUpper()),
                          true);
    Making making;
    try {
        making = prepare();
    } catch (const UserError& error) {
        return showStatus(translated(error.cause()), true);
    }
    setWorking(true);
    m_job.start([this, path, making, decided = m_decided](BackgroundJob::Worker& worker) {
        OutputFile file(path);
        const Made made = making(worker);
        file.write(made.bytes);
        if (decided->exchange(true))
            return;
        file.commit();
        worker.post([this, path, summary = made.summary] {
            emit reported(translated(
                sentences(message("Pictures", "Saved %1.").arg(QDir::toNativeSeparators(path).toStdString()),
                          summary)));
            accept();
        });
    });
}

void RenderDialog::reject()
{
    if (!m_decided)
        return QDialog::reject();
    if (m_decided->exchange(true))
        return;
    m_job.cancel();
    setWorking(false);
    showStatus(tr("Cancelled. No file was changed."));
}

void RenderDialog::setWorking(bool working)
{
    m_decided = working ? std::make_shared<std::atomic<bool>>(false) : nullptr;
    m_fields->setEnabled(!working);
    m_save->setEnabled(!working);
    m_save->setDefault(true);
    if (!working && isVisible())
        m_save->setFocus();
    m_progress->setRange(0, 0);
    m_progress->setVisible(working);
}

void RenderDialog::addField(const char* name, const QString& label, QWidget* field)
{
    field->setObjectName(name);
    m_form->addRow(label, field);
}

void RenderDialog::enableField(QWidget* field, bool enabled)
{
    field->setEnabled(enabled);
    m_form->labelForField(field)->setEnabled(enabled);
}

void RenderDialog::showStatus(const QString& text, bool isError)
{
    showAs(*m_status, text, isError ? "error" : "");
}

} // namespace puzzlescope::ui
