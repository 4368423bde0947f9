#include "ui/shell/log_export.h"

#include "core/io/output_file.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puzzlescope::ui {

LogExport::LogExport(QObject* parent) : QObject(parent)
{
    connect(&m_job, &BackgroundJob::progressed, this, &LogExport::progressed);
    connect(&m_job, &BackgroundJob::failed, this, [this](const Message& cause) {
        m_decided.reset();
        emit failed(cause);
    });
}

void LogExport::measure(const ProblemPtr& problem, const std::optional<Result>& result,
                        const LogOptions& options)
{
    m_log.reset();
    m_job.start([this, problem, known = result, options](BackgroundJob::Worker& worker) {
        const bool traces = options.content == LogOptions::Content::Trace;
        // Watching `auto` does not record what it chose, and solving may not have counted the steps to trace.
        const bool usable = known && (!traces || known->stepsAsWatched) &&
                            (problem->algorithm().name != "auto" || !known->algorithm.empty());
        const Result result = usable   ? *known
                              : traces ? problem->solveAsWatched(worker)
                                       : problem->solve(worker);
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
    m_decided = std::make_shared<std::atomic<bool>>(false);
    m_job.start([this, path, decided = m_decided, log = m_log.value(),
                 bytes = m_bytes](BackgroundJob::Worker& worker) {
        OutputFile file(path);
        file.requireRoom(bytes);
        TextBuffer buffer([&](std::string_view block) { file.write(block); });
        log.write(buffer, worker);
        buffer.flush();
        if (decided->exchange(true))
            return;
        file.commit();
        worker.post([this, path] { emit saved(path); });
    });
}

bool LogExport::cancel()
{
    if (m_decided && m_decided->exchange(true))
        return false;
    m_decided.reset();
    m_job.cancel();
    return true;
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
