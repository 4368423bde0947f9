#include "ui/files/drafts.h"

#include "core/text/text_file.h"
#include "ui/files/scene_files.h"

#include "core/base/platform.h"
#include <QDir>
#include <QUuid>

namespace puzzlescope::ui {

Drafts::Drafts(Session& session, FileSaver& saver) : m_session(session), m_saver(saver) {}

QString Drafts::folder()
{
    return userFolder(QStandardPaths::AppDataLocation) + "/unsaved";
}

void Drafts::recover()
{
    ProgressMonitor unhindered;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.puzzlescope"}, QDir::Files, QDir::Name)) {
        try {
            const Scene scene = readScene(readTextFile(file.filePath()), unhindered);
            const Page page = scene.lesson ? Page::ofLesson(scene.lesson) : m_session.pageOf(scene);
            m_drafts[m_session.userWork().recover(page)] = {file.filePath(), true};
        } catch (const UserError& error) {
            qWarning("%s is left as it is: %s", qPrintable(file.filePath()), error.what());
        }
    }
}

void Drafts::write()
{
    for (const PagePtr& page : unsaved()) {
        // Another window may have removed the draft, but work that was made in this one is still wanted here.
        const bool wasRemoved = isKept(page) && m_drafts[page].isOwn && !QFile::exists(m_drafts[page].path);
        if (m_drafts.contains(page) && !wasRemoved)
            continue;
        QDir().mkpath(folder());
        // Names sort by age.
        m_latestStamp = std::max(m_latestStamp + 1, QDateTime::currentMSecsSinceEpoch());
        const QString path = folder() + u'/' + QString::number(m_latestStamp) + u'-' +
                             QUuid::createUuid().toString(QUuid::Id128).left(8) + ".puzzlescope";
        m_drafts[page] = {.path = path, .isOwn = true};
        const Save* const save = m_saver.save(path, sceneWriting(page->scene));
        connect(save, &Save::saved, this, [this, page] {
            m_drafts[page].isWritten = true;
            removeOutdated();
        });
        connect(save, &Save::failed, this, [this, page](const Message& cause) {
            m_drafts.erase(page);
            if (std::exchange(m_failure, cause).empty())
                emit failed(cause);
        });
    }
    removeOutdated();
}

void Drafts::removeOutdated()
{
    std::set<PagePtr> wanted;
    std::set<std::uint64_t> awaited;
    for (const PagePtr& page : unsaved()) {
        wanted.insert(page);
        if (!isKept(page))
            awaited.insert(page->lineage);
    }
    std::erase_if(m_drafts, [&](const auto& entry) {
        const auto& [page, draft] = entry;
        const bool isOutdated = draft.isWritten && !wanted.contains(page) && !awaited.contains(page->lineage);
        if (isOutdated)
            QFile::remove(draft.path);
        return isOutdated;
    });
}

} // namespace puzzlescope::ui
