#include "ui/files/check_dialog.h"

#include "core/base/file_names.h"
#include "core/check/report_writer.h"
#include "core/documents/identify.h"
#include "core/io/output_file.h"
#include "ui/files/file_chooser.h"
#include "ui/kit/wording.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace puzzlescope::ui {

CheckDialog::CheckDialog(Session& session, FileSaver& saver, QWidget& parent)
    : QDialog(&parent), m_session(session), m_saver(saver), m_table(new QTableView),
      m_compare(new QCheckBox(tr("Compare with the chosen algorithm"))),
      m_status(plainLabel(tr("Logs are checked against the set-up in the main window.")))
{
    setWindowTitle(tr("Check answers"));
    resize(940, 340);
    m_table->setObjectName("reports");
    m_table->setAccessibleName(tr("Marks"));
    m_table->setModel(&m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_compare->setObjectName("compare");
    m_status->setObjectName("status");

    auto* const top = new QHBoxLayout;
    auto* const bottom = new QHBoxLayout;
    const auto addButton = [this](QHBoxLayout* row, const QString& text, const std::function<void()>& press) {
        auto* const button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, press);
        row->addWidget(button);
        return button;
    };
    addButton(top, tr("Check &files…"), [this] { choose(false); });
    addButton(top, tr("Check a f&older…"), [this] { choose(true); });
    addButton(top, tr("Check &again"), [this] { check(m_paths); });
    top->addWidget(m_compare, 1, Qt::AlignRight);
    bottom->addWidget(m_status, 1);
    m_export = addButton(bottom, tr("&Export CSV…"), [this] {
        chooseSavePath(*this, tr("Export the marks"), "marks.csv",
                       [this](const QString& path) { exportTo(path); });
    });
    m_export->setObjectName("exportMarks");
    m_export->setEnabled(false);
    addButton(bottom, tr("Close"), [this] { reject(); });
    auto* const column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addLayout(bottom);

    connect(m_compare, &QCheckBox::toggled, this, [this] { check(m_paths); });
    connect(m_table, &QTableView::clicked, this, &CheckDialog::showOnStage);
    connect(m_table, &QTableView::activated, this, &CheckDialog::showOnStage);
    for (BackgroundJob* job : {&m_checking, &m_showing})
        connect(job, &BackgroundJob::failed, this,
                [this](const Message& cause) { m_status->setText(translated(cause)); });
}

void CheckDialog::choose(bool folder)
{
    QFileDialog* const chooser = fileChooser(*this, folder ? tr("Check a folder of logs") : tr("Check logs"));
    chooser->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    connect(chooser, &QFileDialog::filesSelected, this, &CheckDialog::check);
    chooser->open();
}

void CheckDialog::check(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    m_paths = paths;
    m_puzzle = &m_session.setups().puzzle();
    // The notation is left out, so that each student's is worked out.
    const Settings& settings = m_session.setups().problem()->settings();
    using enum Option::Group;
    m_given = m_compare->isChecked() ? m_puzzle->only({Setup, Method, Algorithm, Limit},
                                                      m_puzzle->filed(Option::Filing::Scenes, settings))
                                     : m_puzzle->only({Setup}, settings);
    if (m_compare->isChecked())
        m_given["algorithm"] = settings.at("algorithm");
    m_model.restart(QFileInfo(paths[0]).isDir() ? paths[0] : QFileInfo(paths[0]).path());
    m_table->setColumnHidden(ReportModel::Departure, !m_compare->isChecked());
    m_export->setEnabled(false);
    m_status->setText(tr("Checking…"));

    m_checking.start([this, paths, &puzzle = *m_puzzle, given = m_given](BackgroundJob::Worker& worker) {
        Checker checker(puzzle, given);
        const std::vector<FoundFile> files = expandFolders(paths, worker);
        for (const FoundFile& file : files) {
            Report report = checker.check(file, worker);
            report.moves = MoveList();
            worker.post([this, report, total = files.size()] {
                m_model.add(report);
                m_status->setText(tr("Checked %1 of %2…").arg(m_model.rowCount()).arg(total));
            });
        }
        worker.post([this] { showTotals(); });
    });
}

void CheckDialog::showTotals()
{
    for (int column = 0; column < ReportModel::Reason; ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(240, m_table->columnWidth(column) + 12));
    }
    const auto solved = std::ranges::count(m_model.reports(), Verdict::Solved, &Report::verdict);
    m_status->setText(tr("Solved: %1 of %2. Click a row to see that move on the stage.")
                          .arg(solved)
                          .arg(m_model.rowCount()));
    m_export->setEnabled(true);
}

void CheckDialog::showOnStage(const QModelIndex& index)
{
    const Report& report = m_model.reports()[index.row()];
    if (report.verdict == Verdict::Unreadable)
        return m_status->setText(translated(report.reason));
    // The moves are read again, since a class's logs together may not fit in memory.
    m_showing.start([this, report, given = m_given,
                     move = m_model.moveAt(index)](BackgroundJob::Worker& worker) {
        const LogScanner log(TextSource::file(report.file, worker));
        Scene scene = replayScene(report.problem, playThrough(log, *report.problem, given, nullptr, worker));
        scene.place = {move.value_or(0)};
        worker.post([this, scene, report] {
            m_session.showReplay(scene.replay, scene.place);
            emit m_session.remarked(
                tr("%1: %2").arg(QString::fromStdString(shownPath(QFileInfo(report.file).fileName())),
                                 translated(summarise(report))));
        });
    });
}

void CheckDialog::exportTo(const QString& path)
{
    const Save* const save = m_saver.save(path, [reports = m_model.reports()](OutputFile& file, Control&) {
        TextBuffer out([&](std::string_view block) { file.write(block); });
        for (const Report& report : reports)
            writeReport(report, ReportFormat::Csv, &report == reports.data(), out);
        out.flush();
        return Message();
    });
    connect(save, &Save::saved, this, [this, path] {
        m_status->setText(tr("Saved the marks as %1.").arg(QDir::toNativeSeparators(path)));
    });
}

void CheckDialog::reject()
{
    m_checking.cancel();
    if (!m_export->isEnabled() && !m_paths.isEmpty())
        m_status->setText(tr("Stopped before every log was checked."));
    QDialog::reject();
}

} // namespace puzzlescope::ui
