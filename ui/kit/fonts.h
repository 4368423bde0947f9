#pragma once

#include <QFont>

namespace puzzlescope::ui {

// The program carries DejaVu, so that pictures and listings come out alike on every system.

/// Loads the built-in fonts. Call it on the GUI thread before any other thread paints. Later calls do
/// nothing.
void loadFonts();

/// The font of all that is painted outside the window.
QFont pictureFont();
QFont codeFont(double pixels);

} // namespace puzzlescope::ui
