#include "tests/support/suite.h"

#include "core/base/platform.h"
#include "ui/kit/fonts.h"
#include <QApplication>
#include <QSettings>

int main(int argc, char* argv[])
{
    puzzlescope::prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    puzzlescope::ui::loadFonts();
    // Only on Linux does Qt look there of itself.
    if (qEnvironmentVariableIsSet("XDG_CONFIG_HOME"))
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                           qEnvironmentVariable("XDG_CONFIG_HOME"));
    // The layouts that the tests measure are this font's.
    QApplication::setFont(QFont("DejaVu Sans", QApplication::font().pointSize()));
    return puzzlescope::test::runSuite(argc, argv);
}
