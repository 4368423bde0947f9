#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// How much each racer holds in its frontier or on its stack, step by step.
class RacePlot : public Panel {
    Q_OBJECT

public:
    explicit RacePlot(CurrentRun& run);

protected:
    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace puzzlescope::ui
