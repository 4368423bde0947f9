#pragma once

#include "ui/kit/theme.h"

#include <QIcon>

#include <functional>

namespace puzzlescope::ui {

enum class Symbol {
    Play,
    PlayBackwards,
    Pause,
    StepForward,
    StepBack,
    ToStart,
    ToEnd,
    Next,
    Previous,
    Up,
    Down,
    StepOver,
    StepOut,
    Continue,
    Bookmark,
    List,
    Undo,
    Redo,
    Bin,
    Close,
    Tick,
    Cross,
    Warning
};

/// Returns an icon in the current theme's colour. It is drawn as shapes, since fonts lack these glyphs.
QIcon icon(Symbol symbol, QColor Theme::*colour = &Theme::text);
/// Returns an icon that is drawn anew each time, so that it is sharp at any scale and follows the theme.
QIcon drawnIcon(const std::function<void(QPainter&, const QRect&)>& draw);
QIcon applicationIcon();

} // namespace puzzlescope::ui
