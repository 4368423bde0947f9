#pragma once

#include <QStringList>

#include <cstdio>

namespace puzzlescope {

// Everything that differs between operating systems or compilers.

/// Makes standard output carry bytes as they are, and a file that outgrows its quota an error rather than a
/// signal.
void prepareProcess();
/// The arguments after the program's name.
QStringList commandLineWords(int count, char** arguments);
bool isTerminal(std::FILE* stream);

inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace puzzlescope
