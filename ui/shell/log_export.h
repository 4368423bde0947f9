#pragma once

#include "core/io/log.h"
#include "core/run/background_job.h"

namespace puzzlescope::ui {

/// Measures and writes a log off the GUI thread. Each call replaces the work in hand.
class LogExport : public QObject {
    Q_OBJECT

public:
    static constexpr double mostClipboardBytes = 32e6;

    explicit LogExport(QObject* parent = nullptr);

    /// Solves first if there is no result yet. The reply is measured().
    void measure(const ProblemPtr& problem, const std::optional<Result>& result, const LogOptions& options);
    /// These two take the log last measured.
    void save(const QString& path);
    void copy();
    /// Returns false if it is too late, because the file is already being put in place.
    bool cancel();

signals:
    void measured(const puzzlescope::Result& result, puzzlescope::Step entries, double bytes);
    void progressed(const puzzlescope::Progress& progress);
    void failed(const puzzlescope::Message& cause);
    void saved(const QString& path);
    void copied();

private:
    std::optional<Log> m_log;
    double m_bytes = 0;
    /// Set by whichever comes first, the commit of a file or its cancelling.
    std::shared_ptr<std::atomic<bool>> m_decided;
    BackgroundJob m_job;
};

} // namespace puzzlescope::ui
