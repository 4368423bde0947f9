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
    /// In pixels: nothing that must be read is smaller, if there is room. It rises for a presentation, and
    /// with the user's size of text.
    double smallestText = 13;

    double legible(double pixels) const { return std::max(pixels, smallestText); }

    /// From teal at 0 to violet at 1. `surface` can be read on every part of it.
    QColor ramp(double position) const;

    /// Puts its colours into a style sheet, for their names: @window, @text and so on.
    QString dressed(QString sheet) const;

    static const Theme& light();
    static const Theme& night();
    /// The one that the application's palette is made from.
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
