#pragma once

#include "core/run/problem.h"
#include "ui/kit/theme.h"

class QPainter;

namespace puzzlescope::ui {

/// Paints a moment that has a fault: the student's line, what the line does in red, and beside that what
/// could have come there.
void paintFault(QPainter& painter, const QRectF& area, const Puzzle& puzzle, const MomentPtr& moment,
                const Theme& theme);

} // namespace puzzlescope::ui
