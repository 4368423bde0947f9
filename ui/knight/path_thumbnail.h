#pragma once

#include "core/run/moment.h"
#include "ui/kit/drawing.h"

namespace puzzlescope::ui {

/// Paints a small board with the squares visited, the last jump, and the knight as a dot.
void paintPathThumbnail(QPainter& painter, const QRectF& area, const Moment& moment, const PositionCode& path,
                        const Theme& theme);

} // namespace puzzlescope::ui
