#include "core/base/platform.h"

#include <QCoreApplication>

#include <csignal>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#ifdef __has_feature
#if __has_feature(thread_sanitizer)
#define PUZZLESCOPE_TSAN
#endif
#endif

namespace puzzlescope {

#if defined(__SANITIZE_THREAD__) || defined(PUZZLESCOPE_TSAN)

namespace {

std::mutex handoverMutex;

const bool deliveriesPassThrough = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void**) {
    const std::scoped_lock passing(handoverMutex);
    return false;
});

} // namespace

std::unique_lock<std::mutex> lockForHandover()
{
    return std::unique_lock(handoverMutex);
}

#else

std::unique_lock<std::mutex> lockForHandover()
{
    return {};
}

#endif

#ifdef _WIN32

void prepareProcess()
{
    _setmode(_fileno(stdout), _O_BINARY);
}

QStringList commandLineWords(int count, char** arguments)
{
    // The arguments of main() have lost whatever the code page lacks, and Qt asks Windows for them again.
    const QCoreApplication application(count, arguments);
    return QCoreApplication::arguments().mid(1);
}

bool isTerminal(std::FILE* stream)
{
    return _isatty(_fileno(stream)) != 0;
}

#else

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

QStringList commandLineWords(int count, char** arguments)
{
    QStringList words;
    for (int i = 1; i < count; ++i)
        words << QString::fromLocal8Bit(arguments[i]);
    return words;
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

#endif

} // namespace puzzlescope
