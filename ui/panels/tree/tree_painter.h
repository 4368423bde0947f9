#pragma once

#include "ui/panels/tree/tree_picture.h"

namespace puzzlescope::ui {

/// Paints the search tree as the books draw it, or as labels or dots where there is no room for boards.
/// Besides the camera's, it has the choices "duplicates" and "hide-h".
void paintTree(QPainter& painter, const PanelView& view);
Detail treeDetail(const Settings& choices);

} // namespace puzzlescope::ui
