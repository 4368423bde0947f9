#include "ui/modes/race_plot.h"

#include "ui/kit/wording.h"
#include "ui/pictures/race_painter.h"

#include <cmath>

namespace puzzlescope::ui {

RacePlot::RacePlot(CurrentRun& run) : PaintedPanel(run, paintRacePlot)
{
    setObjectName("racePlot");
    setAccessibleName(tr("Size of the frontier or stack"));
}

void paintRacePlot(QPainter& painter, const PanelView& view)
{
    const Theme& theme = view.theme;
    const auto& lanes = dynamic_cast<const RaceMoment&>(view.moment).lanes;
    Step highest = 10;
    int decades = 1;
    for (const RaceMoment::Lane& lane : lanes) {
        for (const RaceMoment::Lane::Sample& sample : lane.samples) {
            for (; highest < sample.held; ++decades)
                highest *= 10;
        }
    }

    // A good heuristic and a poor one differ by orders of magnitude, so the scale is logarithmic.
    const int line = painter.fontMetrics().height();
    const int legend = view.choice("legend") == "false" ? 0 : line * static_cast<int>(lanes.size());
    const QRectF box =
        view.area.adjusted(painter.fontMetrics().horizontalAdvance(groupedDigits(highest)) + 12, line * 2.7,
                           -12, -line - 6 - legend);
    const Step steps = std::max<Step>(view.moment.place.step, 10);
    const auto at = [&](Step step, Step held) {
        return QPointF(box.left() + box.width() * static_cast<double>(step) / static_cast<double>(steps),
                       box.bottom() - box.height() * std::log10(static_cast<double>(held)) / decades);
    };
    drawFittedText(painter, {view.area.topLeft() + QPointF(6, 0), QSizeF(view.area.width() - 6, line * 2.1)},
                   Qt::AlignLeft, RacePlot::tr("Size of the frontier or stack"), view.textSize(), theme.text);
    setTextSize(painter, view.textSize());
    painter.setPen(theme.muted);
    for (Step held = 1; held <= highest; held *= 10) {
        const int y = qRound(at(0, held).y());
        painter.fillRect(QRectF(box.left(), y, box.width(), 1), theme.line);
        painter.drawText(QRectF(view.area.left(), y - line, box.left() - view.area.left() - 6, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, groupedDigits(held));
    }
    const QRectF footer(box.left(), box.bottom() + 4, box.width() + 8, line);
    painter.drawText(footer, Qt::AlignLeft, groupedDigits(0));
    painter.drawText(footer, Qt::AlignRight, translated(countedMessage("Race", "%1 step(s)").arg(steps)));

    for (std::size_t index = 0; index < lanes.size(); ++index) {
        QPolygonF curve;
        for (const RaceMoment::Lane::Sample& sample : lanes[index].samples)
            curve << at(sample.step, sample.held);
        const QPen pen = lanePen(index, theme);
        painter.setPen(pen);
        painter.drawPolyline(curve);
        // In the window, the lanes' own headings are the legend.
        if (legend > 0) {
            const QPointF key(box.left(), footer.bottom() + line * (static_cast<double>(index) + 0.5));
            painter.drawLine(key, key + QPointF(40, 0));
            painter.setPen(theme.text);
            painter.drawText(key + QPointF(48, line / 4.0), translated(lanes[index].title));
        }
        if (!curve.isEmpty())
            fillCircle(painter, curve.back(), 4.5, pen.color());
    }
}

} // namespace puzzlescope::ui
