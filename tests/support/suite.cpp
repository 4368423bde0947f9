#include "tests/support/suite.h"

#include <cstdio>
#include <map>
#include <memory>

namespace puzzlescope::test {
namespace {

std::map<std::string, QObject* (*)()>& suites()
{
    static std::map<std::string, QObject* (*)()> all;
    return all;
}

} // namespace

bool addSuite(const char* name, QObject* (*make)())
{
    return suites().emplace(name, make).second;
}

int runSuite(int count, char** arguments)
{
    const auto found = suites().find(count > 1 ? arguments[1] : "");
    if (found == suites().end()) {
        std::fputs("Name a suite:\n", stderr);
        for (const auto& [name, make] : suites())
            std::fprintf(stderr, "  %s\n", name.c_str());
        return 2;
    }
    const std::unique_ptr<QObject> suite(found->second());
    return QTest::qExec(suite.get(), count - 1, arguments + 1);
}

} // namespace puzzlescope::test
