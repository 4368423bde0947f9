#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// The tree of calls, left to right in time. A deep tree shows the levels around the current call.
void paintRecursion(QPainter& painter, const PanelView& view);

/// A click on a call goes to its own move.
class RecursionPanel : public Panel {
    Q_OBJECT

public:
    explicit RecursionPanel(CurrentRun& run);

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace puzzlescope::ui
