#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// Paints the tree of calls, with time running from left to right. A deep tree shows the levels around the
/// current call.
void paintRecursion(QPainter& painter, const PanelView& view);

/// Shows the tree of calls. A click on a call goes to the move that the call makes.
class RecursionPanel : public Panel {
    Q_OBJECT

public:
    explicit RecursionPanel(CurrentRun& run);

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace puzzlescope::ui
