#pragma once

#include "ui/panels/tree/tree_picture.h"

namespace puzzlescope::ui {

// The lines under a search tree, which say how much of it is shown and what each kind of frame means.

/// The room that the legend leaves for the tree. The legend leaves out its key to the frames if that is what
/// it takes for the room to be `wantedHeight` high.
QRectF treeAreaOf(const PanelView& view, double wantedHeight);
void paintTreeLegend(QPainter& painter, const TreePicture& picture, const PanelView& view);

} // namespace puzzlescope::ui
