#include "ui/files/drafts.h"

#include "core/io/text_input.h"
#include "ui/files/scene_files.h"

#include <QDir>
#include <QUuid>

namespace puzzlescope::ui {

Drafts::Drafts(Session& session, FileSaver& saver, QString folder)
    : m_session(session), m_saver(saver), m_folder(std::move(folder))
{
}

void Drafts::recover()
{
    Control unhindered;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.puzzlescope"}, QDir::Files, QDir::Name)) {
        try {
            const Page page = m_session.pageOf(readScene(readTextFile(file.filePath()), unhindered));
            m_drafts[m_session.notebook().recover(page)] = {file.filePath(), true};
        } catch (const UserError& error) {
            qWarning("%s is left as it is: %s", qPrintable(file.filePath()), error.what());
        }
    }
}

void Drafts::write()
{
    for (const PagePtr& page : unsaved()) {
        if (m_drafts.contains(page))
            continue;
        QDir().mkpath(m_folder);
        // Names sort by age.
        m_latestStamp = std::max(m_latestStamp + 1, QDateTime::currentMSecsSinceEpoch());
        const QString path = m_folder + u'/' + QString::number(m_latestStamp) + u'-' +
                             QUuid::createUuid().toString(QUuid::Id128).left(8) + ".puzzlescope";
        m_drafts[page] = {path};
        const Save* const save = m_saver.save(path, writingOf(page->scene));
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
