#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// Paints OPEN in queue order and then CLOSED, as small boards with their scores, after any child that is in
/// hand. Each heading says how many of its list are in view.
void paintFrontier(QPainter& painter, const PanelView& view);

/// Shows OPEN and CLOSED. The wheel, or Shift with an arrow, scrolls them.
class FrontierPanel : public Panel {
    Q_OBJECT

public:
    explicit FrontierPanel(CurrentRun& run);

    Settings choices() const override { return {{"rows-above", std::to_string(m_rowsAbove)}}; }

protected:
    void refresh() override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void scrollBy(int rows);

    int m_rowsAbove = 0;
};

} // namespace puzzlescope::ui
