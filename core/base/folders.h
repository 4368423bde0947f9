#pragma once

#include "core/base/progress_monitor.h"

#include <QStringList>

namespace puzzlescope {

struct FoundFile {
    QString path;
    /// Why the file can't be read, where that is plain without trying.
    Message obstacle;
};

/// Whether a file or a folder of this name is hidden, or is one that a system or an editor leaves behind.
bool isSystemFile(const QString& name);

/// Lists the files named and, sorted by path, those in the folders named, apart from system files. Links are
/// followed. Anything that is neither a file nor a readable folder is listed with its obstacle.
std::vector<FoundFile> expandFolders(const QStringList& paths, ProgressMonitor& monitor);

} // namespace puzzlescope
