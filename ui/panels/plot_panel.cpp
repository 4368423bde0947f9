#include "ui/panels/plot_panel.h"

#include "ui/kit/wording.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace puzzlescope::ui {
namespace {

struct PlotAxes {
    explicit PlotAxes(const PanelView& view)
        : steps(static_cast<double>(std::max<Step>(view.moment.place.step, 10)))
    {
        std::uint32_t most = 4;
        for (const Series::Span& span : view.moment.plot.series.spans())
            most = std::max(most, span.high);
        highest = most + most % 2;
        const double text = view.textSize();
        const auto digits = static_cast<double>(groupedDigits(most + most % 2).size());
        box = view.area.adjusted(text * (0.65 * digits + 0.9), text * 2.3, -text, -text * 1.7);
    }

    QPointF at(double step, double value) const
    {
        return {box.left() + box.width() * step / steps, box.bottom() - box.height() * value / highest};
    }

    double steps;
    double highest;
    QRectF box;
};

void drawUpTriangle(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{centre + QPointF(0, -radius), centre + QPointF(radius, radius * 0.8),
                                  centre + QPointF(-radius, radius * 0.8)});
}

void paintAxes(QPainter& painter, const PlotAxes& axes, const PanelView& view)
{
    const Plot& plot = view.moment.plot;
    const Theme& theme = view.theme;
    const double text = view.textSize();
    const QRectF heading(view.area.topLeft() + QPointF(6, 0), QSizeF(view.area.width() - 12, text * 1.4));
    painter.setPen(theme.text);
    painter.drawText(heading, Qt::AlignLeft, translated(plot.title));
    painter.setPen(theme.muted);
    for (const double value : {0.0, axes.highest / 2, axes.highest}) {
        const int y = qRound(axes.at(0, value).y());
        painter.fillRect(QRectF(axes.box.left(), y, axes.box.width(), 1), theme.line);
        painter.drawText(
            QRectF(QPointF(view.area.left(), y - text), QPointF(axes.box.left() - text * 0.45, y + text)),
            Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, groupedDigits(static_cast<Step>(value)));
    }
    const QRectF footer(axes.box.left(), axes.box.bottom() + text * 0.3, axes.box.width() + 8,
                        heading.height());
    painter.drawText(footer, Qt::AlignLeft, groupedDigits(0));
    painter.drawText(footer, Qt::AlignRight, groupedDigits(static_cast<Step>(axes.steps)));
    if (!plot.mark.empty()) {
        const QRectF label = painter.boundingRect(heading, Qt::AlignRight, translated(plot.mark));
        painter.drawText(label, translated(plot.mark));
        drawUpTriangle(painter, {label.left() - text * 0.7, label.center().y()}, text * 0.4, theme.danger);
    }
}

void paintSeries(QPainter& painter, const PlotAxes& axes, const PanelView& view)
{
    const Series& series = view.moment.plot.series;
    const Theme& theme = view.theme;
    const double dot = view.textSize() * 0.35;
    const auto stride = static_cast<double>(series.stride());
    const double pitch = axes.box.width() * stride / axes.steps;
    double step = 0;
    QPointF previous;
    for (const Series::Span& span : series.spans()) {
        const QPointF high = axes.at(step, span.high);
        if (series.stride() > 1) {
            // Each bar is the range of values in its span.
            const QRectF bar(high - QPointF(0, 1),
                             axes.at(std::min(step + stride, axes.steps), span.low) + QPointF(0, 1));
            painter.fillRect(bar.toAlignedRect(), theme.primary);
        } else if (step > 0) {
            painter.setPen(QPen(theme.primary, std::clamp(pitch, 2.0, std::max(2.0, dot * 0.45))));
            painter.drawLine(previous, high);
        }
        if (span.marked)
            drawUpTriangle(painter, high - QPointF(0, dot * 1.6), std::clamp(pitch, 2.0, dot), theme.danger);
        previous = high;
        step += stride;
    }
    fillCircle(painter, axes.at(static_cast<double>(view.moment.place.step), series.latest()), dot,
               theme.accentInk);
}

} // namespace

void paintPlot(QPainter& painter, const PanelView& view)
{
    const Plot& plot = view.moment.plot;
    if (plot.series.count() == 0)
        return;
    const PlotAxes axes(view);
    if (plot.loopStart) {
        const QRectF loop(axes.at(static_cast<double>(*plot.loopStart), axes.highest),
                          axes.at(static_cast<double>(view.moment.place.step), 0));
        painter.fillRect(loop, mixed(view.theme.surface, view.theme.danger, 0.15));
        painter.setPen(view.theme.danger);
        painter.drawText(loop, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip,
                         QCoreApplication::translate("Plot", "loop"));
    }
    paintAxes(painter, axes, view);
    paintSeries(painter, axes, view);
}

PlotPanel::PlotPanel(CurrentRun& run) : PaintedPanel(run, paintPlot)
{
    setCursor(Qt::PointingHandCursor);
}

void PlotPanel::mousePressEvent(QMouseEvent* event)
{
    const PlotAxes axes(view());
    const double share = std::clamp((event->position().x() - axes.box.left()) / axes.box.width(), 0.0, 1.0);
    goTo(static_cast<Step>(std::llround(share * axes.steps)));
}

} // namespace puzzlescope::ui
