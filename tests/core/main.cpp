#include "tests/support/suite.h"

#include "core/base/platform.h"
#include <QCoreApplication>

int main(int argc, char* argv[])
{
    puzzlescope::prepareProcess();
    const QCoreApplication application(argc, argv);
    return puzzlescope::test::runSuite(argc, argv);
}
