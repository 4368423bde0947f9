#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// One quantity over the steps so far, with marked steps and any loop.
void paintPlot(QPainter& painter, const PanelView& view);

/// A click goes to that step.
class PlotPanel : public Panel {
public:
    explicit PlotPanel(CurrentRun& run);

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace puzzlescope::ui
