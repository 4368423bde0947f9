#include "ui/shell/log_export.h"

#include "core/io/output_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puzzlescope::ui {

LogExport::LogExport(QObject* parent) : QObject(parent)
{
    connect(&m_job, &BackgroundJob::progressed, this, &LogExport::progressed);
    connect(&m_job, &BackgroundJob::failed, this, &LogExport::failed);
}

void LogExport::measure(const ProblemPtr& problem, const std::optional<Result>& result,
                        const LogOptions& options)
{
    m_log.reset();
    m_job.start([this, problem, known = result, options](BackgroundJob::Worker& worker) {
        const Result result = known ? *known : problem->solve(worker);
        const Log log(problem, result, options);
        worker.post([this, result, log, bytes = log.estimateBytes(worker)] {
            m_log = log;
            m_bytes = bytes;
            emit measured(result, log.entries(), bytes);
        });
    });
}

void LogExport::save(const QString& path)
{
    m_job.start([this, path, log = m_log.value(), bytes = m_bytes](BackgroundJob::Worker& worker) {
        OutputFile file(path);
        file.requireRoom(bytes);
        TextBuffer buffer([&](std::string_view block) { file.write(block); });
        log.write(buffer, worker);
        buffer.flush();
        worker.poll({1, 1});
        file.commit();
        worker.post([this, path] { emit saved(path); });
    });
}

void LogExport::copy()
{
    m_job.start([this, log = m_log.value()](BackgroundJob::Worker& worker) {
        std::string text;
        TextBuffer buffer([&](std::string_view block) { text += block; });
        log.write(buffer, worker);
        buffer.flush();
        worker.post([this, whole = QString::fromStdString(text)] {
            QGuiApplication::clipboard()->setText(whole);
            emit copied();
        });
    });
}

} // namespace puzzlescope::ui
