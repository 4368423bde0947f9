#include "ui/shell/last_scene.h"

#include "core/io/output_file.h"
#include "core/io/text_input.h"

#include <QDir>
#include <QStandardPaths>

namespace puzzlescope::ui {
namespace {

void saveLastScene(Scene scene, Control& control)
{
    // A long log is still in its own file, and writing it out every few seconds would be a burden.
    constexpr Step mostMoves = 100'000;
    if (scene.replay && scene.replay->result().moveCount > mostMoves)
        scene = {scene.problem};
    QDir().mkpath(QFileInfo(LastScene::path()).path());
    try {
        saveScene(scene, LastScene::path(), control);
    } catch (const UserError& error) {
        qWarning("The last scene is not kept: %s", error.what());
    }
}

} // namespace

void saveScene(const Scene& scene, const QString& path, Control& control)
{
    const std::string text = sceneText(scene, control);
    OutputFile file(path);
    file.write(text);
    control.poll({});
    file.commit();
}

LastScene::LastScene(Workbench& workbench) : m_workbench(workbench)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, &m_job.emplace(), [this] {
        m_job->start(
            [scene = m_workbench.scene()](BackgroundJob::Worker& worker) { saveLastScene(scene, worker); });
    });
    const auto saveSoon = [this] {
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&workbench.timeline(), &Timeline::momentChanged, this, saveSoon);
    connect(&workbench, &Workbench::bookmarksChanged, this, saveSoon);
}

LastScene::~LastScene()
{
    m_job.reset();
    Control unhindered;
    saveLastScene(m_workbench.scene(), unhindered);
}

QString LastScene::path()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/last.puzzlescope";
}

void LastScene::restore()
{
    try {
        Control unhindered;
        if (QFile::exists(path()))
            m_workbench.open(readScene(readTextFile(path()), unhindered));
    } catch (const UserError& error) {
        qWarning("The last scene can't be brought back: %s", error.what());
    }
}

} // namespace puzzlescope::ui
