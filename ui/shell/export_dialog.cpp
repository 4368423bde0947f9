#include "ui/shell/export_dialog.h"

#include "core/io/output_file.h"
#include "ui/shell/documents.h"
#include "ui/shell/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace puzzlescope::ui {

ExportDialog::ExportDialog(const Timeline& timeline, QWidget* parent)
    : QDialog(parent), m_problem(timeline.problem()),
      m_result(timeline.isReady() ? timeline.ending() : std::nullopt), m_reached(timeline.reached())
{
    setWindowTitle(tr("Export move log"));
    setMinimumWidth(480);
    buildForm(timeline);
    m_status = plainLabel();
    m_status->setObjectName("status");
    m_status->setMinimumHeight(fontMetrics().lineSpacing() * 4);
    m_progress = new QProgressBar;
    m_progress->setTextVisible(false);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_copy = buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    m_copy->setObjectName("copy");
    m_save = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("save");
    auto* const column = new QVBoxLayout(this);
    column->addWidget(m_form);
    column->addWidget(m_status, 1);
    column->addWidget(m_progress);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        setWriting(true);
        m_export.copy();
    });
    connect(&m_export, &LogExport::measured, this, &ExportDialog::showSize);
    connect(&m_export, &LogExport::progressed, this, &ExportDialog::showProgress);
    connect(&m_export, &LogExport::failed, this, [this](const Message& cause) {
        if (m_writing)
            setWriting(false);
        m_progress->hide();
        showStatus(translated(cause), true);
    });
    connect(&m_export, &LogExport::saved, this, [this](const QString& path) {
        emit exported(tr("Saved the log as %1.").arg(QDir::toNativeSeparators(path)));
        accept();
    });
    connect(&m_export, &LogExport::copied, this, [this] {
        emit exported(tr("Copied the log to the clipboard."));
        accept();
    });
    measure();
}

void ExportDialog::buildForm(const Timeline& timeline)
{
    m_content = new QComboBox;
    m_content->setObjectName("content");
    m_content->addItem(tr("The moves of the answer"), Answer);
    if (m_problem->searches())
        m_content->addItem(tr("Every step of the search"), WholeSearch);
    if (!timeline.countsMoves() && !m_result && m_reached > 0)
        m_content->addItem(tr("The steps reached so far"), SearchSoFar);
    m_format = new QComboBox;
    m_format->setObjectName("format");
    for (const Choice& format : logFormats())
        m_format->addItem(translated(format.label));
    m_first = new QLineEdit;
    m_first->setObjectName("first");
    m_first->setPlaceholderText(tr("1"));
    m_count = new QLineEdit;
    m_count->setObjectName("count");
    m_count->setPlaceholderText(tr("all"));

    m_form = new QWidget;
    auto* const form = new QFormLayout(m_form);
    form->setContentsMargins({});
    form->addRow(tr("&List"), m_content);
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("F&rom number"), m_first);
    form->addRow(tr("How &many"), m_count);
    for (QComboBox* choice : {m_content, m_format})
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::measure);
    for (QLineEdit* number : {m_first, m_count})
        connect(number, &QLineEdit::textChanged, this, &ExportDialog::measure);
}

ExportDialog::Content ExportDialog::content() const
{
    return static_cast<Content>(m_content->currentData().toInt());
}

std::optional<Range> ExportDialog::typedRange()
{
    const auto first = m_first->text().isEmpty() ? 1 : parseGroupedDigits(m_first->text());
    const auto count = m_count->text().isEmpty() ? lastStep : parseGroupedDigits(m_count->text());
    if (first.value_or(0) > 0 && count)
        return Range{*first, *count};
    return std::nullopt;
}

bool ExportDialog::isCutShort() const
{
    const bool hasOwnLimit = m_problem->settings().contains("max-steps");
    return content() == SearchSoFar ||
           (content() == WholeSearch && !m_result && !hasOwnLimit && !m_count->text().isEmpty());
}

void ExportDialog::measure()
{
    m_save->setEnabled(false);
    m_copy->setEnabled(false);
    m_progress->hide();
    const auto range = typedRange();
    if (!range) {
        m_export.cancel();
        return showStatus(tr("The range takes whole numbers, and counts from 1."), true);
    }
    const LogOptions options{static_cast<LogFormat>(m_format->currentIndex()),
                             content() == Answer ? LogOptions::Content::Moves : LogOptions::Content::Trace,
                             *range};
    if (!isCutShort())
        return m_export.measure(m_problem, m_result, options);
    Settings settings = m_problem->settings();
    settings["max-steps"] =
        std::to_string(content() == SearchSoFar ? m_reached : std::max(range->last(), range->first));
    m_export.measure(m_problem->puzzle().makeProblem(settings), std::nullopt, options);
}

void ExportDialog::showSize(const Result& result, Step entries, double bytes)
{
    const bool cutShort = isCutShort();
    if (!cutShort)
        m_result = result;
    m_bytes = bytes;
    setWriting(false);
    const Message size = (content() == Answer ? countedMessage("Export", "%1 move(s), about %2.")
                                              : countedMessage("Export", "%1 step(s), about %2."))
                             .arg(entries)
                             .arg(byteSizeText(bytes));
    const Message huge =
        m_copy->isEnabled()
            ? Message()
            : message(
                  "Export",
                  "That is too much for the clipboard, and for most editors. You can give a range above.");
    const Message unsolved = result.outcome == Outcome::Solved || cutShort ? Message() : result.reason;
    showStatus(translated(sentences(sentences(size, huge), unsolved)));
    if (std::exchange(m_copyAtOnce, false))
        m_copy->click();
}

void ExportDialog::showProgress(const Progress& progress)
{
    m_progress->show();
    m_progress->setMaximum(progress.total > 0 ? 100 : 0);
    m_progress->setValue(progress.percent());
    if (m_writing)
        showStatus(tr("Writing about %1…").arg(QString::fromStdString(byteSizeText(m_bytes))));
    else if (progress.activity)
        showStatus(translated(*progress.activity));
    else
        showStatus(translated(
            countedMessage("Export",
                           "The run has to finish first: %1 step(s) so far. It may never end, but some of "
                           "its steps can be listed at once: choose the steps above, and say how many.")
                .arg(progress.done)));
}

void ExportDialog::chooseFile()
{
    const QString suffix = QStringList{"txt", "csv", "json", "txt"}[m_format->currentIndex()];
    const QString name =
        QString::fromStdString(m_problem->puzzle().name + '-' + m_problem->settings().at("algorithm"));
    chooseSavePath(*this, tr("Save move log"), name + u'.' + suffix,
                   [this](const QString& path) { saveAs(path); });
}

void ExportDialog::saveAs(const QString& path)
{
    setWriting(true);
    m_export.save(path);
}

void ExportDialog::setWriting(bool writing)
{
    m_writing = writing;
    m_form->setEnabled(!writing);
    m_save->setEnabled(!writing);
    m_save->setDefault(true);
    m_copy->setEnabled(!writing && m_bytes <= LogExport::mostClipboardBytes);
    m_progress->hide();
}

void ExportDialog::showStatus(const QString& text, bool isError)
{
    showAs(*m_status, text, isError ? "error" : "");
}

void ExportDialog::reject()
{
    if (!m_export.cancel())
        return;
    if (!m_writing)
        return QDialog::reject();
    setWriting(false);
    showStatus(tr("Cancelled. No file was changed."));
}

void ExportDialog::replaceWith(const ProblemPtr& moves)
{
    m_problem = moves;
    m_result.reset();
    measure();
}

} // namespace puzzlescope::ui
