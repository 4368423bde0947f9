#pragma once

#include "ui/kit/drawing.h"

namespace puzzlescope::ui {

/// Paints the chess piece as a shape, since fonts can't be relied on for it.
void paintKnightPiece(QPainter& painter, const QRectF& box, const QColor& body, const QColor& detail);

} // namespace puzzlescope::ui
