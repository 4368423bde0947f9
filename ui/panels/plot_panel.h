#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// Paints one quantity over the steps so far, with marked steps and any loop.
void paintPlot(QPainter& painter, const PanelView& view);

/// Shows the plot. A click goes to the step under the pointer.
class PlotPanel : public Panel {
public:
    explicit PlotPanel(CurrentRun& run);

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace puzzlescope::ui
