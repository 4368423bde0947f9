#pragma once

#include "ui/views/panel_view.h"

namespace puzzlescope::ui {

/// Paints a heat map of how often the search has visited each square.
void paintVisits(QPainter& painter, const PanelView& view);

} // namespace puzzlescope::ui
