#pragma once

#include "core/base/message.h"

#include <QFile>

#include <filesystem>

// A name on disk need not be UTF-8. In a QString, each byte that is not stands as a lone surrogate, U+DC80 to
// U+DCFF, which no real text holds. Qt's own file classes would lose those.
namespace puzzlescope {

QString textOfBytes(QByteArrayView bytes);
QString pathText(const std::filesystem::path& path);
std::filesystem::path nativePath(const QString& path);
/// Returns the absolute path, with its links followed as far as it exists.
std::filesystem::path resolvedPath(const QString& path);
/// Returns a path as UTF-8, with \xNN for each byte that could not be decoded.
std::string shownPath(const QString& path);

/// Returns "Can't write PATH: CAUSE."
Message writeFailure(const QString& path, std::string_view cause);

/// Opens a file, or standard input for "-". Returns the cause of a failure, or an empty string.
QString openForReading(QFile& file, const QString& path);

} // namespace puzzlescope
