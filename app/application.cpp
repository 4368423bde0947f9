#include "app/application.h"

#include "app/commands.h"
#include "app/terminal.h"

#include "core/base/platform.h"
#include "ui/kit/fonts.h"
#include <QLocale>

namespace puzzlescope::app {

std::unique_ptr<QGuiApplication> startOffscreen()
{
    // A desktop's theme plug-in would want its display, and Qt's remarks on the session are of no use here.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("QT_QPA_PLATFORM", windowlessPlatform);
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg) {
                printError("Can't draw: " + text.toStdString());
                std::_Exit(BadInput);
            }
        });
    // Qt 6.4's plug-in for Windows crashes without the desktop's settings.
    QGuiApplication::setDesktopSettingsAware(std::string_view(windowlessPlatform) != "offscreen");
    auto application = makeApplication<QGuiApplication>();
    qInstallMessageHandler(usual);
    QGuiApplication::setFont(ui::pictureFont());
    QLocale::setDefault(QLocale::c());
    QGuiApplication::setLayoutDirection(Qt::LeftToRight);
    return application;
}

} // namespace puzzlescope::app
