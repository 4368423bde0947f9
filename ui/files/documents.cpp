#include "ui/files/documents.h"

#include "ui/files/file_chooser.h"
#include "ui/files/recent_files.h"
#include "ui/files/setup_picker.h"
#include "ui/kit/wording.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace puzzlescope::ui {

Documents::Documents(Session& session, SceneFiles& scenes, FileSaver& saver, QWidget& window)
    : m_session(session), m_scenes(scenes), m_saver(saver), m_window(window)
{
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(&session.run(), &CurrentRun::saveWanted, this, &Documents::chooseAndSave);
    connect(&m_follower, &LogFollower::rewritten, this, &Documents::open);
    connect(&m_reader, &BackgroundJob::progressed, this, [this](const Progress& progress) {
        emit m_session.remarked(tr("Reading %1: %2 %").arg(m_loading, QString::number(progress.percent())));
    });
    connect(&m_reader, &BackgroundJob::failed, this, [this](const Message& cause) {
        emit m_session.remarked(tr("Can't open %1. %2").arg(m_loading, translated(cause)));
    });
}

void Documents::chooseAndOpen()
{
    chooseExisting(m_window, tr("Open a scene, homework, a board or a move log"),
                   [this](const QString& path) { open(path); });
}

void Documents::chooseAndSave(const QString& title, const QString& suggestedName, const FileWriter& writing)
{
    chooseSavePath(m_window, title, suggestedName, [this, writing](const QString& path) {
        connect(m_saver.save(path, writing), &Save::saved, this, [this, path] {
            emit m_session.remarked(
                translated(message("Files", "Saved %1.").arg(QDir::toNativeSeparators(path).toStdString())));
        });
    });
}

void Documents::open(const QString& path)
{
    if (path.endsWith(u".py", Qt::CaseInsensitive))
        return emit m_session.remarked(
            tr("Opening a program does not run it. To run it, choose File > Debug my program."));
    load([path](ProgressMonitor& monitor) { return TextSource::file(path, monitor); }, path);
}

void Documents::paste()
{
    openText(QGuiApplication::clipboard()->text());
}

void Documents::openText(const QString& text)
{
    load([text](ProgressMonitor&) { return TextSource::text(text.toStdString()); }, {});
}

void Documents::load(const std::function<TextSource(ProgressMonitor&)>& makeSource, const QString& path)
{
    m_loading = path.isEmpty() ? tr("the pasted text") : QFileInfo(path).fileName();
    m_reader.start(
        [this, makeSource, path, current = m_session.setups().problem()](BackgroundJob::Worker& worker) {
            worker.post([this, path, contents = identify(makeSource(worker), current, worker)] {
                present(contents, path);
            });
        });
}

void Documents::present(const Contents& contents, const QString& path)
{
    if (contents.homework) {
        emit homeworkOpened(*contents.homework, path);
    } else if (contents.recorded) {
        emit recordingOpened(*contents.recorded);
    } else if (contents.scene) {
        m_session.open(*contents.scene);
    } else {
        enterSetup(*contents.puzzle, (*contents.setups)[0]);
        if (contents.setups->size() > 1) {
            delete m_picker;
            m_picker = showSetupPicker(
                m_window, contents.setups,
                [this, puzzle = contents.puzzle](const Settings& setup) { enterSetup(*puzzle, setup); });
        }
    }
    m_scenes.noteOpened(path, contents.isSceneFile && !path.isEmpty() ? &*contents.scene : nullptr);
    m_follower.follow(contents.isLog ? path : QString());
    if (!path.isEmpty())
        rememberFile(path);
    if (!contents.remark.empty())
        emit m_session.remarked(translated(contents.remark));
}

void Documents::enterSetup(const Puzzle& puzzle, const Settings& setup)
{
    m_session.setups().choosePuzzle(puzzle);
    m_session.setups().edit(puzzle.files->changesFor(m_session.setups().settings(), setup));
}

bool Documents::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* const drop = static_cast<QDropEvent*>(event);
    QStringList paths;
    for (const QUrl& url : drop->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    if (paths.isEmpty() && !drop->mimeData()->hasText())
        return false;
    // A move would tell the source to delete its copy.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::DragEnter)
        return true;
    if (paths.isEmpty())
        openText(drop->mimeData()->text());
    else if (paths.size() > 1 || QFileInfo(paths[0]).isDir())
        emit checkRequested(paths);
    else
        open(paths[0]);
    return true;
}

} // namespace puzzlescope::ui
