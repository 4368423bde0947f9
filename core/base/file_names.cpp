#include "core/base/file_names.h"

#include "core/base/input_files.h"

#include <QDir>
#include <QStringDecoder>

#include <bit>
#include <cerrno>

namespace puzzlescope {
namespace {

constexpr char32_t strayByteBase = 0xDC00;

/// Encodes a path as UTF-8. Each byte that could not be decoded is written by `spell`.
template <class Spell>
std::string encodedPath(const QString& path, const Spell& spell)
{
    std::string bytes;
    qsizetype done = 0;
    for (qsizetype at = 0; at < path.size(); ++at) {
        if (path[at].isLowSurrogate() && (at == 0 || !path[at - 1].isHighSurrogate())) {
            bytes += path.mid(done, at - done).toStdString() + spell(static_cast<char>(path[at].cell()));
            done = at + 1;
        }
    }
    return bytes + path.mid(done).toStdString();
}

} // namespace

QString pathText(const std::filesystem::path& path)
{
    // On Windows, GCC's generic_u8string() would drop one of the two slashes that begin \\server\share.
    const std::u8string utf8 = path.u8string();
    return QDir::fromNativeSeparators(
        textOfBytes({reinterpret_cast<const char*>(utf8.data()), std::ssize(utf8)}));
}

QString textOfBytes(QByteArrayView bytes)
{
    QString text;
    for (qsizetype at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at]);
        const qsizetype length = std::min<qsizetype>(std::max(std::countl_one(lead), 1), bytes.size() - at);
        QStringDecoder decoder(QStringConverter::Utf8,
                               QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
        const QString character = decoder.decode(bytes.sliced(at, length));
        const bool isStray = decoder.hasError() || character.isEmpty();
        text += isStray ? QString(QChar(strayByteBase + lead)) : character;
        at += isStray ? 1 : length;
    }
    return text;
}

std::filesystem::path nativePath(const QString& path)
{
    const std::string bytes = encodedPath(path, [](char byte) { return byte; });
    return std::u8string(bytes.begin(), bytes.end());
}

std::filesystem::path resolvedPath(const QString& path)
{
    std::error_code error;
    const std::filesystem::path whole = absolute(nativePath(path), error);
    const std::filesystem::path real = weakly_canonical(whole, error);
    return error ? whole : real;
}

std::string shownPath(const QString& path)
{
    return encodedPath(path, [](char byte) { return "\\x" + QByteArray(1, byte).toHex().toStdString(); });
}

Message writeFailure(const QString& path, std::string_view cause)
{
    return message("Files", "Can't write %1: %2.").arg(shownPath(path)).arg(cause);
}

QString openForReading(QFile& file, const QString& path)
{
    noteInputFile(path);
    bool isOpen = false;
    if (path == u"-") {
        // Standard input is opened by its number. Given the stream, Qt on Windows takes the end of a pipe for
        // an error.
        isOpen = file.open(0, QIODevice::ReadOnly);
    } else if (QStringView(path).isValidUtf16()) {
        file.setFileName(path);
        isOpen = file.open(QIODevice::ReadOnly);
    } else if (std::FILE* const stream = std::fopen(nativePath(path).string().c_str(), "rb")) {
        isOpen = file.open(stream, QIODevice::ReadOnly, QFile::AutoCloseHandle);
    } else {
        return qt_error_string(errno);
    }
    return isOpen ? QString() : file.errorString();
}

} // namespace puzzlescope
