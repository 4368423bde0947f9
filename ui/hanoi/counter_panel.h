#pragma once

#include "ui/views/panel_view.h"

namespace puzzlescope::ui {

/// The move's number in binary, one bit a disk, with the bit that turned on tied to its disk.
void paintCounter(QPainter& painter, const PanelView& view);

} // namespace puzzlescope::ui
