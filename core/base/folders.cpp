#include "core/base/folders.h"

#include "core/base/file_names.h"
#include "core/base/input_files.h"

#include <QDir>

namespace puzzlescope {
namespace {

namespace fs = std::filesystem;

/// Adds the file at `path` to `found` or, if it is a folder, all the files below it. `ancestors` are the real
/// paths of the folders that lead to it.
void collectFiles(const fs::path& path, std::vector<fs::path> ancestors, std::vector<FoundFile>& found,
                  ProgressMonitor& monitor)
{
    const auto add = [&](const Message& obstacle) { found.push_back({pathText(path), obstacle}); };
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found)
        return add(message("Files", "This is a link to something that is not there."));
    if (fs::is_other(status))
        return add(message("Files", "This is a pipe or a device, not a file."));
    if (!fs::is_directory(status))
        return add({});

    const fs::path real = fs::canonical(path, error);
    if (!error && std::ranges::count(ancestors, real) > 0)
        return add(message("Files", "This link leads back to a folder that holds it."));
    ancestors.push_back(real);
    for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        monitor.poll({});
        if (!isSystemFile(pathText(entry->path().filename())))
            collectFiles(entry->path(), ancestors, found, monitor);
    }
    if (error)
        add(message("Files", "The folder can't be read: %1.").arg(error.message()));
}

/// Expands * and ? in file names, which Windows's shells leave to the program.
QStringList withPatternsExpanded(const QStringList& paths)
{
    QStringList all;
    for (const QString& path : paths) {
        const QFileInfo pattern(path);
        const bool isPattern = (path.contains(u'*') || path.contains(u'?')) && !pattern.exists();
        const QStringList names =
            isPattern ? pattern.dir().entryList({pattern.fileName()}, QDir::AllEntries | QDir::NoDotAndDotDot)
                      : QStringList();
        for (const QString& name : names)
            all << path.chopped(pattern.fileName().size()) + name;
        if (names.isEmpty())
            all << path;
    }
    return all;
}

} // namespace

bool isSystemFile(const QString& name)
{
    static const QStringList names{"desktop.ini", "thumbs.db",    "ehthumbs.db", "__macosx",
                                   "__pycache__", "$recycle.bin", "icon\r"};
    return name.startsWith(u'.') || name.startsWith(u"~$") || name.endsWith(u"Zone.Identifier") ||
           name.endsWith(u".DS_Store") || names.contains(name, Qt::CaseInsensitive);
}

std::vector<FoundFile> expandFolders(const QStringList& paths, ProgressMonitor& monitor)
{
    std::vector<FoundFile> files;
    for (const QString& path : withPatternsExpanded(paths)) {
        std::error_code ignored;
        std::vector<FoundFile> inside;
        if (path != u"-" && fs::is_directory(nativePath(path), ignored))
            collectFiles(nativePath(path), {}, inside, monitor);
        std::ranges::sort(inside, {}, &FoundFile::path);
        if (inside.empty())
            files.push_back({path});
        std::ranges::move(inside, std::back_inserter(files));
    }
    for (const FoundFile& file : files)
        noteInputFile(file.path);
    return files;
}

} // namespace puzzlescope
