#include "core/check/text_source.h"

#include "core/base/text.h"
#include "core/io/text_input.h"

#include <QBuffer>
#include <QFileInfo>
#include <QStringDecoder>
#include <QTemporaryFile>

namespace puzzlescope {
namespace {

constexpr qint64 sourceBlock = 1 << 16;

UserError deviceFailure(const QIODevice& device)
{
    return UserError(message("Files", "The file can't be read: %1.").arg(device.errorString().toStdString()));
}

void requireLogSize(qint64 bytes)
{
    if (static_cast<std::uint64_t>(bytes) > TextSource::mostBytes)
        throw UserError(message("Files", "The file is larger than the limit of 1 GB for a log."));
}

} // namespace

TextSource TextSource::file(const QString& path, Control& control)
{
    if (QFileInfo(path).isDir())
        throw UserError(message("Files", "This is a folder, not a file."));
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw deviceFailure(file);
    TextSource source;
    source.m_path = path;
    qint64 size = file.size();
    if (path == u"-" || file.isSequential()) {
        source.m_copy = std::make_shared<QTemporaryFile>();
        QTemporaryFile& copy = *source.m_copy;
        if (!copy.open())
            throw deviceFailure(copy);
        for (QByteArray block; !(block = file.read(sourceBlock)).isEmpty(); control.poll({})) {
            if (copy.write(block) != block.size() || !copy.flush())
                throw deviceFailure(copy);
            requireLogSize(copy.pos());
        }
        source.m_path = copy.fileName();
        size = copy.size();
    }
    requireLogSize(size);
    source.m_bytes = static_cast<std::uint64_t>(size);
    return source;
}

TextSource TextSource::text(std::string bytes)
{
    TextSource source;
    source.m_bytes = bytes.size();
    source.m_text = QByteArray::fromStdString(std::exchange(bytes, {}));
    return source;
}

void TextSource::read(const std::function<bool(std::string_view)>& take, Control& control) const
{
    static const Message activity = message("Files", "Reading the log");
    QFile file(m_path);
    QBuffer buffer;
    buffer.setData(m_text);
    QIODevice& device = m_path.isEmpty() ? static_cast<QIODevice&>(buffer) : file;
    if (!device.open(QIODevice::ReadOnly))
        throw deviceFailure(device);

    const auto encoding = sniffEncoding(device.peek(4).toStdString());
    QStringDecoder decoder(encoding);
    bool afterReturn = false;
    for (QByteArray block; !(block = device.read(sourceBlock)).isEmpty();) {
        control.poll({static_cast<Step>(device.pos()), m_bytes, &activity});
        if (encoding != QStringConverter::Utf8)
            block = QString(decoder.decode(block)).toUtf8();
        else if (device.pos() == block.size() && block.startsWith("\xEF\xBB\xBF"))
            block.remove(0, 3);
        if (block.contains('\0'))
            throw UserError(message("Files", "This is not a text file."));
        const bool splitLineEnd = std::exchange(afterReturn, block.endsWith('\r')) && block.startsWith('\n');
        if (block.contains('\r'))
            block.replace("\r\n", "\n").replace('\r', '\n');
        if (!take(std::string_view(block.constData(), static_cast<std::size_t>(block.size()))
                      .substr(splitLineEnd ? 1 : 0)))
            return;
    }
    if (file.error() != QFile::NoError)
        throw deviceFailure(file);
}

std::string TextSource::head() const
{
    std::string first;
    Control unhindered;
    read(
        [&](std::string_view block) {
            first = block;
            return false;
        },
        unhindered);
    return first;
}

} // namespace puzzlescope
