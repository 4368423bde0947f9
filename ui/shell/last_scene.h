#pragma once

#include "core/run/background_job.h"
#include "ui/shell/workbench.h"

namespace puzzlescope::ui {

/// Keeps the workbench's scene on disk as it changes, so that it can come back after a crash too.
class LastScene : public QObject {
    Q_OBJECT

public:
    /// It must go before the workbench does, and saves once more as it goes.
    explicit LastScene(Workbench& workbench);
    ~LastScene() override;

    static QString path();
    /// A file that is missing or damaged leaves the workbench as it is.
    void restore();

private:
    Workbench& m_workbench;
    QTimer m_delay;
    std::optional<BackgroundJob> m_job;
};

/// Writes the file whole or not at all. Throws UserError.
void saveScene(const Scene& scene, const QString& path, Control& control);

} // namespace puzzlescope::ui
