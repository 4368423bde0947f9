#include "ui/kit/theme.h"

#include "ui/kit/preferences.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

#include "ui/kit/fonts.h"
#include <array>

namespace puzzlescope::ui {
namespace {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.muted, theme.window, 0.4));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.wash);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.primary);
    palette.setColor(QPalette::HighlightedText, theme.surface);
    palette.setColor(QPalette::Link, theme.primary);
    return palette;
}

} // namespace

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QColor inkOn(const QColor& background)
{
    const auto linear = [](double channel) { return std::pow((channel + 0.055) / 1.055, 2.4); };
    const double luminance = 0.2126 * linear(background.redF()) + 0.7152 * linear(background.greenF()) +
                             0.0722 * linear(background.blueF());
    return luminance > 0.179 ? Qt::black : Qt::white;
}

QString Theme::withColours(QString sheet) const
{
    const std::map<QString, QColor> colours{{"@window", window}, {"@surface", surface}, {"@wash", wash},
                                            {"@line", line},     {"@edge", edge},       {"@text", text},
                                            {"@muted", muted},   {"@primary", primary}, {"@success", success},
                                            {"@danger", danger}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

QColor Theme::ramp(double position) const
{
    const std::array<QColor, 3> stops = dark ? std::array<QColor, 3>{0x4FD1C5, 0x7EA6FF, 0xC79BF5}
                                             : std::array<QColor, 3>{0x0B7F86, 0x2F5FD0, 0x7A3DB8};
    const double scaled = 2 * std::clamp(position, 0.0, 1.0);
    return scaled < 1 ? mixed(stops[0], stops[1], scaled) : mixed(stops[1], stops[2], scaled - 1);
}

const Theme& Theme::light()
{
    static const Theme theme{.dark = false,
                             .window = 0xF1F3F7,
                             .surface = 0xFFFFFF,
                             .wash = 0xE7ECF7,
                             .line = 0xDADFE9,
                             .edge = 0xB9C1D0,
                             .text = 0x1C2433,
                             .muted = 0x515B6E,
                             .primary = 0x2F5FD0,
                             .accent = 0xFFB224,
                             .onAccent = 0x2A1B00,
                             .accentInk = 0xAC4E00,
                             .success = 0x17713F,
                             .danger = 0xBB2D24,
                             .lightSquare = 0xF1F4FA,
                             .darkSquare = 0xCFD8EA};
    return theme;
}

const Theme& Theme::night()
{
    static const Theme theme{.dark = true,
                             .window = 0x12151C,
                             .surface = 0x1C212C,
                             .wash = 0x29314A,
                             .line = 0x313949,
                             .edge = 0x4A5569,
                             .text = 0xE8EBF2,
                             .muted = 0xB2BBCC,
                             .primary = 0x7EA6FF,
                             .accent = 0xFFB84D,
                             .onAccent = 0x2A1B00,
                             .accentInk = 0xFFB84D,
                             .success = 0x62D394,
                             .danger = 0xFF8B80,
                             .lightSquare = 0x3A4459,
                             .darkSquare = 0x282F3F};
    return theme;
}

namespace {

/// The window's own light and dark themes, which pictures don't share.
std::array<Theme, 2>& windowThemes()
{
    static std::array themes{Theme::light(), Theme::night()};
    return themes;
}

} // namespace

const Theme& Theme::current()
{
    return windowThemes()[isDark(QGuiApplication::palette()) ? 1 : 0];
}

void setSmallestText(double pixels)
{
    for (Theme& theme : windowThemes())
        theme.smallestText = pixels;
}

ThemeMode savedThemeMode()
{
    const QString name = preferences().value("theme").toString();
    return name == u"light" ? ThemeMode::Light : name == u"dark" ? ThemeMode::Dark : ThemeMode::System;
}

void applyTheme(ThemeMode mode)
{
    // Qt 6.4 tells the desktop's scheme only through the palette, which is about to be replaced. On Windows
    // it does so only with darkmode=2, which packaging/windows/qt.conf sets.
    static const bool desktopIsDark = [] {
        const bool dark = isDark(QGuiApplication::palette());
        loadFonts();
        QApplication::setStyle(QStringLiteral("Fusion"));
        QFont font = QApplication::font();
        // Windows's own font could not be tried, and the layouts were made for this one.
        if (QGuiApplication::platformName() == u"windows")
            font.setFamily(pictureFont().family());
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
        return dark;
    }();
    const Theme& theme = mode == ThemeMode::Dark || (mode == ThemeMode::System && desktopIsDark)
                             ? Theme::night()
                             : Theme::light();
    QApplication::setPalette(paletteOf(theme));
    if (QFile sheet(QStringLiteral(":/theme.qss")); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(theme.withColours(QString::fromUtf8(sheet.readAll())));
}

} // namespace puzzlescope::ui
