#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// How much each racer holds in its frontier or on its stack, step by step.
void paintRacePlot(QPainter& painter, const PanelView& view);

/// It has no legend: beside the lanes, their headings are that.
class RacePlot : public PaintedPanel {
    Q_OBJECT

public:
    explicit RacePlot(CurrentRun& run);

    Settings choices() const override { return {{"legend", "false"}}; }
};

} // namespace puzzlescope::ui
