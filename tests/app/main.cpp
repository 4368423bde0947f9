#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return puzzlescope::test::runSuite(argc, argv);
}
