#pragma once

#include "ui/views/panel_view.h"

namespace puzzlescope::ui {

/// Paints the nodes that a search has expanded, in bands of f around its start, with the way to the node in
/// hand. A race's searches stand side by side, on one scale.
void paintContours(QPainter& painter, const PanelView& view);

} // namespace puzzlescope::ui
