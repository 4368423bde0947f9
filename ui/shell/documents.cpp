#include "ui/shell/documents.h"

#include "core/io/output_file.h"
#include "ui/shell/check_dialog.h"
#include "ui/shell/last_scene.h"
#include "ui/shell/preferences.h"
#include "ui/shell/setup_picker.h"
#include "ui/shell/wording.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace puzzlescope::ui {

QFileDialog* fileChooser(QWidget& parent, const QString& title)
{
    auto* const chooser = new QFileDialog(&parent, title);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    // When a question about overwriting closes along with it, some window managers give the focus to nobody.
    QObject::connect(chooser, &QDialog::finished, &parent, &QWidget::activateWindow, Qt::QueuedConnection);
    return chooser;
}

void chooseSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                    const std::function<void(const QString&)>& chosen)
{
    QFileDialog* const chooser = fileChooser(parent, title);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(suggestion).suffix());
    chooser->selectFile(suggestion);
    QObject::connect(chooser, &QFileDialog::fileSelected, &parent, chosen);
    chooser->open();
}

Documents::Documents(Workbench& workbench, QWidget& window)
    : QObject(&window), m_workbench(workbench), m_window(window)
{
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(&workbench, &Workbench::puzzleChanged, this, [this] { m_scenePath.clear(); });
    connect(&m_reader, &BackgroundJob::progressed, this, [this](const Progress& progress) {
        emit remarked(m_loading.isEmpty()
                          ? tr("Reading the pasted text: %1 %").arg(progress.percent())
                          : tr("Reading %1: %2 %").arg(m_loading, QString::number(progress.percent())));
    });
    connect(&m_reader, &BackgroundJob::failed, this, [this](const Message& cause) {
        emit remarked(m_loading.isEmpty() ? tr("Can't open the pasted text. %1").arg(translated(cause))
                                          : tr("Can't open %1. %2").arg(m_loading, translated(cause)));
    });
    connect(&m_writer, &BackgroundJob::failed, this,
            [this](const Message& cause) { emit remarked(tr("Not saved. %1").arg(translated(cause))); });
}

void Documents::chooseAndOpen()
{
    QFileDialog* const chooser = fileChooser(m_window, tr("Open a scene, a board or a move log"));
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &Documents::open);
    chooser->open();
}

void Documents::open(const QString& path)
{
    load([path](Control& control) { return TextSource::file(path, control); }, path);
}

void Documents::paste()
{
    openText(QGuiApplication::clipboard()->text());
}

void Documents::openText(const QString& text)
{
    load([text](Control&) { return TextSource::text(text.toStdString()); }, {});
}

void Documents::load(const std::function<TextSource(Control&)>& makeSource, const QString& path)
{
    m_loading = QFileInfo(path).fileName();
    m_reader.start([this, makeSource, path, current = m_workbench.problem()](BackgroundJob::Worker& worker) {
        worker.post(
            [this, path, opened = identify(makeSource(worker), current, worker)] { present(opened, path); });
    });
}

void Documents::present(const Contents& opened, const QString& path)
{
    if (opened.scene) {
        m_workbench.open(*opened.scene);
    } else {
        enterSetup(*opened.puzzle, (*opened.setups)[0]);
        if (opened.setups->size() > 1)
            showSetupPicker(m_window, opened.setups, [this, puzzle = opened.puzzle](const Settings& setup) {
                enterSetup(*puzzle, setup);
            });
    }
    keepSavingTo(opened.isSceneFile ? path : QString(), m_workbench.runKey(),
                 !m_workbench.bookmarks().empty());
    if (!path.isEmpty())
        remember(path);
    emit remarked(translated(opened.remark));
}

void Documents::enterSetup(const Puzzle& puzzle, const Settings& setup)
{
    m_workbench.choosePuzzle(puzzle);
    m_workbench.edit(puzzle.files->changesFor(m_workbench.settings(), setup));
}

void Documents::keepSavingTo(const QString& path, const RunKey& run, bool hasNotes)
{
    m_scenePath = path;
    m_notedRun = hasNotes ? std::optional(run) : std::nullopt;
}

void Documents::check(const QStringList& paths)
{
    auto* dialog = m_window.findChild<CheckDialog*>();
    if (!dialog)
        dialog = new CheckDialog(m_workbench, m_window);
    connect(dialog, &CheckDialog::remarked, this, &Documents::remarked, Qt::UniqueConnection);
    dialog->show();
    dialog->raise();
    if (!paths.isEmpty())
        dialog->check(paths);
}

void Documents::save()
{
    if (m_notedRun && m_notedRun != m_workbench.runKey())
        return chooseAndSaveAs(QString::fromStdString(m_workbench.puzzle().name + ".puzzlescope"));
    if (m_scenePath.isEmpty())
        chooseAndSave();
    else
        saveAs(m_scenePath);
}

void Documents::chooseAndSave()
{
    chooseAndSaveAs(m_scenePath.isEmpty() ? QString::fromStdString(m_workbench.puzzle().name + ".puzzlescope")
                                          : m_scenePath);
}

void Documents::chooseAndSaveAs(const QString& suggestion)
{
    m_workbench.playback().pause();
    chooseSavePath(m_window, tr("Save the scene"), suggestion, [this](const QString& path) { saveAs(path); });
}

void Documents::chooseAndWrite(const QString& title, const QString& suggestion, const std::string& bytes)
{
    chooseSavePath(m_window, title, suggestion, [this, bytes](const QString& path) {
        m_writer.start([this, path, bytes](BackgroundJob::Worker& worker) {
            writeWhole(path, bytes);
            worker.post([this, path] { emit remarked(tr("Saved %1.").arg(QDir::toNativeSeparators(path))); });
        });
    });
}

void Documents::saveAs(const QString& path)
{
    m_writer.start(
        [this, path, scene = m_workbench.scene(), run = m_workbench.runKey()](BackgroundJob::Worker& worker) {
            // Closing the window straight after Save must not abandon it.
            Control unhindered;
            saveScene(scene, path, unhindered);
            worker.post([this, path, run, hasNotes = !scene.bookmarks.empty()] {
                keepSavingTo(path, run, hasNotes);
                remember(path);
                emit remarked(tr("Saved the scene as %1.").arg(QDir::toNativeSeparators(path)));
            });
        });
}

void Documents::remember(const QString& path)
{
    constexpr qsizetype mostRecent = 10;
    QStringList recent = preferences().value("recent").toStringList();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    preferences().setValue("recent", recent.mid(0, mostRecent));
}

void Documents::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : preferences().value("recent").toStringList())
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                       [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("Nothing yet"))->setEnabled(false);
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
        check(paths);
    else
        open(paths[0]);
    return true;
}

} // namespace puzzlescope::ui
