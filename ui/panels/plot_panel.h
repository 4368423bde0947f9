#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// One quantity over the steps so far, with marked steps and any loop. A click goes to that step.
class PlotPanel : public Panel {
    Q_OBJECT

public:
    explicit PlotPanel(CurrentRun& run);

protected:
    void paint(QPainter& painter, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Axes {
        QRectF box;
        double steps;
        double highest;

        QPointF at(double step, double value) const
        {
            return {box.left() + box.width() * step / steps, box.bottom() - box.height() * value / highest};
        }
    };

    Axes axes() const;
    void paintAxes(QPainter& painter, const Axes& axes, const Theme& theme) const;
    void paintSeries(QPainter& painter, const Axes& axes, const Theme& theme) const;
};

} // namespace puzzlescope::ui
