#pragma once

#include "core/knight/moment.h"
#include "ui/kit/drawing.h"
#include "ui/knight/board_geometry.h"

// The knight's path, coloured by order, at each level of detail.
namespace puzzlescope::ui {

/// Whether more squares are in view than can be drawn one by one within a frame or, in an export, than its
/// resolution can show.
bool isTooFineToDraw(const QPainter& painter, const BoardGeometry& geometry);

/// Colours each of the device's pixels by when its square was visited.
void paintOrderMap(QPainter& painter, const BoardGeometry& geometry, const knight::KnightMoment& moment,
                   const Theme& theme);
void paintPath(QPainter& painter, const BoardGeometry& geometry, const knight::KnightMoment& moment,
               const Theme& theme);
void paintVisitNumbers(QPainter& painter, const BoardGeometry& geometry, const knight::KnightMoment& moment,
                       const Theme& theme);
/// Paints a share of the jump from the end of the moment's path.
void paintJump(QPainter& painter, const BoardGeometry& geometry, const knight::KnightMoment& moment,
               knight::Square to, double share, const Theme& theme);

} // namespace puzzlescope::ui
