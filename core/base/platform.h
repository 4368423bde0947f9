#pragma once

#include <QStringList>

#include <cstdio>
#include <mutex>
#include <optional>

namespace puzzlescope {

// Everything that differs between operating systems or compilers.

/// Makes standard output carry bytes as they are, and a file that outgrows its quota an error rather than a
/// signal.
void prepareProcess();
/// The arguments after the program's name.
QStringList commandLineWords(int count, char** arguments);
bool isTerminal(std::FILE* stream);
/// The open file that a path such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamed(const QString& path);
/// How many more bytes the process can have without the machine swapping, where the system says.
std::optional<std::uint64_t> spareMemory();

/// Hold it while queueing a call to another thread. ThreadSanitizer can't see the lock inside Qt's event
/// queue, so under it this is a second one, which every event's delivery passes through. In other builds it
/// locks nothing.
[[nodiscard]] std::unique_lock<std::mutex> lockForHandover();

inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace puzzlescope
