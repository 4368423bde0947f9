#pragma once

#include "ui/kit/pan_zoom.h"
#include "ui/panels/tree_layout.h"
#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// The search tree, to pan and zoom. A click on a node goes to the step that expanded it or, if none has,
/// added it.
class TreePanel : public Panel {
    Q_OBJECT

public:
    explicit TreePanel(CurrentRun& run);

    void askFor(Detail& detail) const override { detail.tree = true; }
    TreeLayout treeLayout() const { return {moment().tree, m_view.window(), treeArea()}; }

protected:
    void refresh() override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    QRectF treeArea() const;
    void paintEdges(QPainter& painter, const TreeLayout& layout, const Theme& theme) const;
    void paintLegend(QPainter& painter, const TreeLayout& layout, const Theme& theme) const;

    PanZoom m_view;
};

} // namespace puzzlescope::ui
