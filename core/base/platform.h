#pragma once

#include <QStringList>

#include <QStandardPaths>
#include <cstdio>
#include <mutex>
#include <optional>

class QProcess;

namespace puzzlescope {

// Everything that differs between operating systems or compilers.

/// Must be called first in main(). It makes the standard streams carry bytes as they are, and a file that
/// outgrows its quota an error rather than a signal.
void prepareProcess();
/// The arguments after the program's name.
QStringList commandLineWords(int count, char** arguments);
bool isTerminal(std::FILE* stream);
/// Shows a fatal error in a box, if the program was started from a desktop that gives it nowhere to print.
void showErrorIfNoConsole(std::string_view error);

/// The folder for the cache or the application's data. XDG_CACHE_HOME and XDG_DATA_HOME move them on Windows
/// too.
QString userFolder(QStandardPaths::StandardLocation location);

#ifdef _WIN32
/// Whether a file can be neither replaced nor removed while a program has it open.
inline constexpr bool locksOpenFiles = true;
/// The platform plug-in for drawing without a window. Windows's own needs no display, and alone sees its
/// fonts.
inline constexpr const char* windowlessPlatform = "windows:fontengine=freetype";
#else
inline constexpr bool locksOpenFiles = false;
inline constexpr const char* windowlessPlatform = "offscreen";
#endif

/// The commands that may start Python 3, the likeliest first.
QStringList pythonCommands();

/// On Linux, has the kernel kill a child when this process dies. Start the child from the main thread.
void endWithThisProcess(QProcess& child);

/// Whether the path names something that is written to but is no file, such as a pipe.
bool isDevice(const QString& path);

/// The open file that a path such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamed(const QString& path);
/// How many more bytes the process can have without the machine swapping, where the system says.
std::optional<std::uint64_t> spareMemory();

/// Returns a lock to hold while queueing a call to another thread. ThreadSanitizer can't see the lock inside
/// Qt's event queue, so in its builds every event's delivery takes this lock too. In other builds it locks
/// nothing.
[[nodiscard]] std::unique_lock<std::mutex> lockForHandover();

inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace puzzlescope
