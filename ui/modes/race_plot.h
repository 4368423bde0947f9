#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// How much each racer holds in its frontier or on its stack, step by step.
void paintRacePlot(QPainter& painter, const PanelView& view);

/// The plot of a race. It needs no legend, since the lanes' headings serve as one.
class RacePlot : public Panel {
    Q_OBJECT

public:
    explicit RacePlot(CurrentRun& run);

    Settings choices() const override { return {{"legend", "false"}}; }
};

} // namespace puzzlescope::ui
