#include "core/base/file_swap.h"

#include "core/base/file_names.h"
#include "core/base/message.h"

#include <QRandomGenerator>

#include <utility>

namespace puzzlescope {

FileSwap::~FileSwap()
{
    std::error_code ignored;
    for (auto item = m_items.rbegin(); item != m_items.rend(); ++item) {
        if (!item->fresh.empty())
            remove(item->isInPlace ? item->target : item->fresh, ignored);
        if (item->isSetAside)
            rename(item->old, item->target, ignored);
    }
}

void FileSwap::stage(const QString& path, const std::optional<std::string>& contents)
{
    std::error_code error;
    // Writing follows a link, and removing takes only the link away.
    const std::filesystem::path target = contents ? resolvedPath(path) : nativePath(path);
    const std::filesystem::file_status existing = status(target, error);
    if (exists(existing) && !is_regular_file(existing))
        throw UserError(message("Files", "Can't write %1: it is not a file.").arg(shownPath(path)));
    const std::string hidden = ".puzzlescope-" + std::to_string(QRandomGenerator::global()->generate64());
    Item& item = m_items.emplace_back(Item{path, target, {}, target.parent_path() / (hidden + ".old")});
    if (!contents)
        return;
    item.fresh = target.parent_path() / (hidden + ".new");
    QFile file(item.fresh);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) ||
        file.write(contents->data(), std::ssize(*contents)) != std::ssize(*contents) || !file.flush())
        throw UserError(writeFailure(path, file.errorString().toStdString()));
    if (exists(existing))
        permissions(item.fresh, existing.permissions(), error);
}

void FileSwap::swap()
{
    for (Item& item : m_items) {
        std::error_code error;
        // On Windows, GCC's rename() reports a missing file as an input/output error, so this looks first.
        if (std::error_code absence; exists(symlink_status(item.target, absence))) {
            rename(item.target, item.old, error);
            item.isSetAside = !error;
        }
        if (!error && !item.fresh.empty())
            rename(item.fresh, item.target, error);
        if (error)
            throw UserError(writeFailure(item.name, error.message()));
        item.isInPlace = true;
    }
}

void FileSwap::keep()
{
    std::error_code ignored;
    for (const Item& item : std::exchange(m_items, {})) {
        if (item.isSetAside)
            remove(item.old, ignored);
    }
}

} // namespace puzzlescope
