#pragma once

#include "ui/views/panel_view.h"

namespace puzzlescope::ui {

/// Paints the move's number in binary, with a bit for each disk. The bit that has just turned on is joined to
/// its disk.
void paintCounter(QPainter& painter, const PanelView& view);

} // namespace puzzlescope::ui
