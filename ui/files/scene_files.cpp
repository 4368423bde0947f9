#include "ui/files/scene_files.h"

#include "ui/files/drafts.h"
#include "ui/files/file_chooser.h"
#include "ui/files/recent_files.h"
#include "ui/kit/wording.h"

#include <QDir>

namespace puzzlescope::ui {

FileWriter sceneWriting(Scene scene)
{
    return [scene = std::move(scene)](OutputFile& file, ProgressMonitor& monitor) {
        file.write(sceneText(scene, monitor));
        return Message();
    };
}

SceneFiles::SceneFiles(Session& session, FileSaver& saver, QWidget& window)
    : m_session(session), m_saver(saver), m_window(window)
{
    connect(&session.lessonPlayer(), &LessonPlayer::changed, this, &SceneFiles::showTitle);
    showTitle();
}

const Puzzle* SceneFiles::owner() const
{
    return m_session.lessonPlayer().lesson() ? nullptr : &m_session.setups().puzzle();
}

SceneFiles::KnownFile SceneFiles::stateToSave(const QString& path) const
{
    if (const PagePtr lesson = m_session.userWork().showing(RunKey::ofLesson()))
        return {path, {}, {lesson}};
    return {path, m_session.setups().problem()->settings(), m_session.pages()};
}

const SceneFiles::KnownFile* SceneFiles::currentFile() const
{
    const auto found = m_files.find(owner());
    if (found == m_files.end())
        return nullptr;
    // A set-up that is edited keeps its file, but another lesson is another document.
    const bool isAnotherLesson =
        !owner() &&
        std::ranges::count(found->second.pages, stateToSave({}).pages.front()->lineage, &Page::lineage) == 0;
    return isAnotherLesson ? nullptr : &found->second;
}

QString SceneFiles::freshName() const
{
    return fileNameFor(owner() ? owner()->name : m_session.lessonPlayer().lesson()->title, "puzzlescope");
}

void SceneFiles::showTitle()
{
    const KnownFile* const file = currentFile();
    const KnownFile now = stateToSave({});
    const std::vector<PagePtr>& pages = now.pages;
    QString name =
        file      ? QFileInfo(file->path).fileName()
        : owner() ? translated(owner()->title)
                  : QString::fromStdString(m_session.lessonPlayer().lesson()->title).left(200).simplified();
    m_window.setWindowTitle(tr("%1 – Puzzlescope").arg(name.replace("[*]", "[*][*]") + "[*]"));
    const auto isInFile = [file](const PagePtr& page) { return std::ranges::count(file->pages, page) > 0; };
    const auto isUnsaved = [this](const PagePtr& page) { return m_session.userWork().isUnsaved(page); };
    // Homework is saved to its own file at every move.
    if (m_session.isExercise())
        return m_window.setWindowModified(false);
    if (!file)
        return m_window.setWindowModified(std::ranges::any_of(pages, isUnsaved));
    const bool hasSamePages =
        std::ranges::all_of(pages, isInFile) && (!owner() || file->pages.size() == pages.size());
    m_window.setWindowModified(!hasSamePages || file->settings != now.settings);
}

void SceneFiles::noteOpened(const QString& path, const Scene* scene)
{
    const Puzzle* const puzzle = scene ? owner() : &m_session.setups().puzzle();
    ++m_openings[puzzle];
    m_files.erase(puzzle);
    // A draft is removed once it is saved, so it is no file to save to.
    if (!scene || QFileInfo(path).dir() == QDir(Drafts::folder()))
        return showTitle();
    // Only the pages that the file holds count as saved. Other unsaved work stays on the stage.
    const std::vector<Page> held = m_session.pagesIn(*scene);
    std::vector<PagePtr> pages;
    for (const Page& page : held) {
        if (const PagePtr shown = m_session.userWork().showing(page.run))
            pages.push_back(shown);
    }
    m_files[puzzle] = {path, stateToSave({}).settings, pages, QFileInfo(path).lastModified()};
    m_session.userWork().setSaved(pages);
}

void SceneFiles::save()
{
    const KnownFile* const file = currentFile();
    if (!file)
        return chooseAndSave();
    const std::vector<PagePtr> pages = stateToSave({}).pages;
    const bool dropsWork = std::ranges::any_of(file->pages, [&](const PagePtr& held) {
        return !held->isBlank() && std::ranges::count(pages, held->lineage, &Page::lineage) == 0;
    });
    const QFileInfo onDisk(file->path);
    const bool changedElsewhere =
        m_savesUnderWay == 0 && onDisk.exists() && onDisk.lastModified() != file->modified;
    if (!dropsWork && !changedElsewhere)
        return saveAs(file->path);
    m_session.run().playback().pause();
    askBeforeLosing(
        m_window,
        (dropsWork ? tr("%1 holds notes or moves that are not in this scene. Replacing it would lose them.")
                   : tr("%1 has been changed elsewhere. Replacing it would lose those changes."))
            .arg(onDisk.fileName()),
        {{tr("Save &as…"), QMessageBox::AcceptRole,
          [this, folder = onDisk.dir()] { chooseAndSave(folder.filePath(freshName())); }},
         {tr("&Replace"), QMessageBox::DestructiveRole, [this, path = file->path] { saveAs(path); }}});
}

void SceneFiles::chooseAndSave(const QString& suggestion)
{
    m_session.run().playback().pause();
    chooseSavePath(m_window, owner() ? tr("Save the scene") : tr("Save the lesson"),
                   !suggestion.isEmpty() ? suggestion
                   : currentFile()       ? currentFile()->path
                                         : freshName(),
                   [this](const QString& path) { saveAs(path); });
}

void SceneFiles::saveAs(const QString& path)
{
    const Puzzle* const puzzle = owner();
    const KnownFile written = stateToSave(path);
    const Save* const save =
        m_saver.save(path, sceneWriting(puzzle ? m_session.scene() : written.pages.front()->scene));
    ++m_savesUnderWay;
    connect(save, &Save::failed, this, [this](const Message& cause) {
        --m_savesUnderWay;
        emit m_saver.failed(cause);
    });
    connect(save, &Save::saved, this, [this, puzzle, written, opening = m_openings[puzzle]] {
        --m_savesUnderWay;
        if (opening == m_openings[puzzle])
            (m_files[puzzle] = written).modified = QFileInfo(written.path).lastModified();
        UserWorkStore& userWork = m_session.userWork();
        userWork.setSaved(written.pages);
        rememberFile(written.path);
        const bool leavesNotes = std::ranges::any_of(userWork.unsaved(), [puzzle](const PagePtr& page) {
            return puzzle && page->run.puzzle == puzzle->name && page->hasNotes();
        });
        emit m_session.remarked(
            (leavesNotes ? tr("Saved the scene as %1. Notes on other set-ups are under File > Unsaved work.")
             : puzzle    ? tr("Saved the scene as %1.")
                         : tr("Saved the lesson as %1."))
                .arg(QDir::toNativeSeparators(written.path)));
    });
}

} // namespace puzzlescope::ui
