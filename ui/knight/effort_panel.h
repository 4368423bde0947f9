#pragma once

#include "ui/views/panel_view.h"

namespace puzzlescope::ui {

/// Paints two bar charts over the squares of the path: the steps that the search has spent at each depth, and
/// for how long the jump at each depth has stood.
void paintEffort(QPainter& painter, const PanelView& view);

} // namespace puzzlescope::ui
