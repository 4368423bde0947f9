#pragma once

#include <QTest>

// A test program holds many suites, and runs the one that its first argument names.
namespace puzzlescope::test {

bool addSuite(const char* name, QObject* (*make)());
/// The other arguments are Qt Test's.
int runSuite(int count, char** arguments);

} // namespace puzzlescope::test

/// `name` is the file's, under which CTest knows it.
#define ADD_SUITE(Class, name)                                                                               \
    const bool has##Class = puzzlescope::test::addSuite(name, []() -> QObject* { return new (Class); });
