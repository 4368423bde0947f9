#include "core/base/output_file.h"

#include "core/base/file_swap.h"
#include "core/base/input_files.h"
#include "core/base/message.h"
#include "core/base/platform.h"
#include "core/base/text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStorageInfo>

#include "core/base/file_names.h"
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>
#include <array>

namespace puzzlescope {

namespace {

void refuseIfInput(const QString& path)
{
    if (isInputFile(path))
        throw UserError(message("Files", "Can't write %1: this command reads that file. Choose another name.")
                            .arg(shownPath(path)));
}

/// On Windows a virus scanner or an indexer may hold any file for a moment, and QSaveFile tries only once.
void replacePatiently(const QString& finished, const QString& path)
{
    std::error_code error;
    for (int pause = 1; pause < 1000; pause *= 2) {
        std::filesystem::rename(nativePath(finished), nativePath(path), error);
        if (!error)
            return;
        QThread::msleep(pause);
    }
    QFile::remove(finished);
    throw UserError(
        sentences(writeFailure(path, error.message()), message("Files", "Is it open in another program?")));
}

} // namespace

OutputFile::OutputFile(const QString& path) : m_path(path)
{
    const QFileInfo target(path);
    bool opened = false;
    if (path.isEmpty() || path == u"-") {
        m_path = QStringLiteral("standard output");
        auto file = std::make_unique<QFile>();
        opened = file->open(stdout, QIODevice::WriteOnly | QIODevice::Unbuffered);
        m_file = std::move(file);
    } else if (const auto descriptor = descriptorNamed(path)) {
        // Opening /dev/stdout by name would empty a file that the shell is appending to.
        auto file = std::make_unique<QFile>();
        opened = file->open(*descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered);
        m_file = std::move(file);
    } else if (target.isDir()) {
        throw UserError(message("Files", "Can't write %1: it is a folder.").arg(path.toStdString()));
    } else {
        refuseIfInput(path);
        // QSaveFile would replace a pipe or a device with a regular file.
        if (isDevice(path))
            m_file = std::make_unique<QFile>(path);
        else
            m_file = std::make_unique<QSaveFile>(
                locksOpenFiles ? path + u'.' + QString::number(QRandomGenerator::global()->generate(), 36)
                               : path);
        opened = m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    }
    if (!opened)
        fail();
}

void OutputFile::requireRoom(double bytes) const
{
    if (!qobject_cast<QSaveFile*>(m_file.get()))
        return;
    const QStorageInfo disk(QFileInfo(m_path).absolutePath());
    if (disk.isValid() && disk.bytesTotal() > 0 && bytes > static_cast<double>(disk.bytesAvailable())) {
        throw UserError(
            message(
                "Files",
                "Can't write %1: it would take about %2, and the disk has %3 free. Write a shorter range.")
                .arg(m_path.toStdString())
                .arg(byteSizeText(bytes))
                .arg(byteSizeText(static_cast<double>(disk.bytesAvailable()))));
    }
}

void OutputFile::write(std::string_view bytes)
{
    // QSaveFile::commit() can succeed after a short write, and install a truncated file.
    while (!bytes.empty()) {
        const qint64 written = m_file->write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            fail();
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void OutputFile::commit()
{
    auto* const saveFile = qobject_cast<QSaveFile*>(m_file.get());
    // An input may have been opened after this file was.
    if (saveFile)
        refuseIfInput(m_path);
    FileSwap others;
    for (const auto& [path, contents] : m_others) {
        refuseIfInput(path);
        others.stage(path, contents);
    }
    others.swap();
    if (!m_file->flush() || (saveFile && !saveFile->commit()))
        fail();
    if (saveFile && locksOpenFiles)
        replacePatiently(saveFile->fileName(), m_path);
    others.keep();
}

void OutputFile::fail() const
{
    // Windows's causes end with a full stop, and our message adds one.
    const QString cause = m_file->errorString().remove(QRegularExpression("[.\\s]+$"));
    throw UserError(writeFailure(m_path, cause.toStdString()));
}

void writeWhole(const QString& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw UserError(message("Files", "The folder %1 can't be made.")
                            .arg(QDir::toNativeSeparators(path).toStdString()));
}

std::string byteSizeText(double bytes)
{
    constexpr std::array units{"bytes", "kB", "MB", "GB", "TB", "PB", "EB", "ZB", "YB"};
    std::size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit)
        bytes /= 1000;
    return decimalText(bytes, bytes < 10 ? 1 : 0) + ' ' + units[unit];
}

} // namespace puzzlescope
