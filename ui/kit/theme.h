#pragma once

#include <QColor>

#include <algorithm>

namespace puzzlescope::ui {

struct Theme {
    /// The `smallestText` of a lesson, in the window and on slides.
    static constexpr double smallestInLesson = 14;

    bool dark = false;
    QColor window;
    QColor surface;
    /// A faint tint, for what is hovered or grouped.
    QColor wash;
    QColor line;
    /// The border of a control.
    QColor edge;
    QColor text;
    QColor muted;
    QColor primary;
    /// The fill of what changes now, and of nothing else. Text on it is in `onAccent`.
    QColor accent;
    QColor onAccent;
    /// The colour of lines and text that show what changes now.
    QColor accentInk;
    QColor success;
    QColor danger;
    QColor lightSquare;
    QColor darkSquare;
    /// The smallest size, in pixels, of text that must be read, if there is room. It rises for a
    /// presentation, and with the user's size of text.
    double smallestText = 13;

    double legible(double pixels) const { return std::max(pixels, smallestText); }

    /// Returns a colour from teal at 0 to violet at 1. Text in `surface` can be read on all of them.
    QColor ramp(double position) const;

    /// Replaces @window, @text and the other names in a style sheet with the theme's colours.
    QString withColours(QString sheet) const;

    static const Theme& light();
    static const Theme& night();
    /// The theme that the application's palette is made from.
    static const Theme& current();
};

QColor mixed(const QColor& from, const QColor& to, double share);

/// Black or white, whichever is easier to read on it. Either way the contrast is at least 4.5 to 1.
QColor inkOn(const QColor& background);

enum class ThemeMode { System, Light, Dark };

/// Sets the smallest size of text in the current theme.
void setSmallestText(double pixels);
/// The preference "theme" is "light", "dark" or anything else for the desktop's.
ThemeMode savedThemeMode();
void applyTheme(ThemeMode mode);

} // namespace puzzlescope::ui
