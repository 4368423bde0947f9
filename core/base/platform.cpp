#include "core/base/platform.h"

#include "core/base/file_names.h"
#include "core/base/text.h"

#include <QCoreApplication>

#include <QFileInfo>
#include <QProcess>
#include <climits>
#include <csignal>
#include <fstream>

#ifndef _WIN32
#include <unistd.h>
#endif

#ifdef __linux__
#include <sys/prctl.h>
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

QStringList pythonCommands()
{
#ifdef _WIN32
    // Where Python is not installed, the last two are stubs that only recommend the Microsoft Store.
    return {"py", "python", "python3"};
#else
    return {"python3", "python"};
#endif
}

void endWithThisProcess([[maybe_unused]] QProcess& child)
{
#ifdef __linux__
    child.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
}

#ifndef _WIN32

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

QStringList commandLineWords(int count, char** arguments)
{
    QStringList words;
    for (int i = 1; i < count; ++i)
        words << textOfBytes(arguments[i]);
    return words;
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

void showErrorIfNoConsole(std::string_view /*error*/) {}

QString userFolder(QStandardPaths::StandardLocation location)
{
    return QStandardPaths::writableLocation(location);
}

bool isDevice(const QString& path)
{
    const QFileInfo target(path);
    return target.exists() && !target.isFile();
}

std::optional<int> descriptorNamed(const QString& path)
{
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path descriptors = fs::canonical("/dev/fd", error);
    fs::path link = fs::absolute(nativePath(path), error);
    for (int hops = 0; hops < 8 && !error; ++hops) {
        const auto number = parseWhole(link.filename().string());
        if (number && *number <= INT_MAX && fs::canonical(link.parent_path(), error) == descriptors)
            return static_cast<int>(*number);
        link = link.parent_path() / fs::read_symlink(link, error);
    }
    return std::nullopt;
}

namespace {

/// What follows the label in one of Linux's small text files, up to the end of that line.
std::string systemField(const std::string& path, std::string_view label)
{
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(label))
            return line.substr(label.size());
    }
    return {};
}

std::optional<std::uint64_t> systemNumber(const std::string& path, std::string_view label = {})
{
    const std::string field = systemField(path, label);
    return words(field).empty() ? std::nullopt : parseWhole(words(field).front());
}

} // namespace

std::optional<std::uint64_t> spareMemory()
{
    const auto available = systemNumber("/proc/meminfo", "MemAvailable:");
    if (!available)
        return std::nullopt;
    std::uint64_t spare = *available * 1024;
    const auto cap = [&](std::optional<std::uint64_t> limit, std::uint64_t used) {
        if (limit)
            spare = std::min(spare, *limit - std::min(*limit, used));
    };
    cap(systemNumber("/proc/self/limits", "Max address space"),
        systemNumber("/proc/self/status", "VmSize:").value_or(0) * 1024);
    const std::string group = "/sys/fs/cgroup" + systemField("/proc/self/cgroup", "0::");
    cap(systemNumber(group + "/memory.max"), systemNumber(group + "/memory.stat", "anon ").value_or(0));
    return spare;
}

#endif

} // namespace puzzlescope
