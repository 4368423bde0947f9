#include "ui/panels/plot_panel.h"

#include "ui/kit/wording.h"

#include <QMouseEvent>

namespace puzzlescope::ui {
namespace {

void drawUpTriangle(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{centre + QPointF(0, -radius), centre + QPointF(radius, radius * 0.8),
                                  centre + QPointF(-radius, radius * 0.8)});
}

} // namespace

PlotPanel::PlotPanel(CurrentRun& run) : Panel(run)
{
    setCursor(Qt::PointingHandCursor);
}

PlotPanel::Axes PlotPanel::axes() const
{
    const Series& series = moment().plot.series;
    std::uint32_t highest = 4;
    for (const Series::Span& span : series.spans())
        highest = std::max(highest, span.high);
    highest += highest % 2;
    const int line = fontMetrics().height();
    const int left = fontMetrics().horizontalAdvance(groupedDigits(highest)) + 12;
    return {QRectF(rect()).adjusted(left, line * 1.5 + 6, -12, -line - 6),
            static_cast<double>(std::max<Step>(moment().place.step, 10)), static_cast<double>(highest)};
}

void PlotPanel::paint(QPainter& painter, const Theme& theme)
{
    const Plot& plot = moment().plot;
    if (plot.series.count() == 0)
        return;
    const Axes scale = axes();
    if (plot.loopStart) {
        const QRectF loop(scale.at(static_cast<double>(*plot.loopStart), scale.highest),
                          scale.at(static_cast<double>(moment().place.step), 0));
        painter.fillRect(loop, mixed(theme.surface, theme.danger, 0.15));
        painter.setPen(theme.danger);
        painter.drawText(loop, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, tr("loop"));
    }
    paintAxes(painter, scale, theme);
    paintSeries(painter, scale, theme);
}

void PlotPanel::paintAxes(QPainter& painter, const Axes& axes, const Theme& theme) const
{
    const Plot& plot = moment().plot;
    const QRectF heading(6, 0, width() - 12, fontMetrics().height() + 2);
    painter.setPen(theme.text);
    painter.drawText(heading, Qt::AlignLeft, translated(plot.title));
    painter.setPen(theme.muted);
    for (const double value : {0.0, axes.highest / 2, axes.highest}) {
        const int y = qRound(axes.at(0, value).y());
        painter.fillRect(QRectF(axes.box.left(), y, axes.box.width(), 1), theme.line);
        painter.drawText(QRectF(0, y - 30, axes.box.left() - 6, 60), Qt::AlignRight | Qt::AlignVCenter,
                         groupedDigits(static_cast<Step>(value)));
    }
    const QRectF footer(axes.box.left(), axes.box.bottom() + 4, axes.box.width() + 8, heading.height());
    painter.drawText(footer, Qt::AlignLeft, groupedDigits(0));
    painter.drawText(footer, Qt::AlignRight, groupedDigits(static_cast<Step>(axes.steps)));
    if (!plot.mark.empty()) {
        const QRectF label = painter.boundingRect(heading, Qt::AlignRight, translated(plot.mark));
        painter.drawText(label, translated(plot.mark));
        drawUpTriangle(painter, {label.left() - 9, label.center().y()}, 5, theme.danger);
    }
}

void PlotPanel::paintSeries(QPainter& painter, const Axes& axes, const Theme& theme) const
{
    const Series& series = moment().plot.series;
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
            painter.setPen(QPen(theme.primary, 2));
            painter.drawLine(previous, high);
        }
        if (span.marked)
            drawUpTriangle(painter, high - QPointF(0, 7), std::clamp(pitch, 2.0, 4.5), theme.danger);
        previous = high;
        step += stride;
    }
    fillCircle(painter, axes.at(static_cast<double>(moment().place.step), series.latest()), 4.5,
               theme.accentInk);
}

void PlotPanel::mousePressEvent(QMouseEvent* event)
{
    const Axes scale = axes();
    const double share = std::clamp((event->position().x() - scale.box.left()) / scale.box.width(), 0.0, 1.0);
    goTo(static_cast<Step>(std::llround(share * scale.steps)));
}

} // namespace puzzlescope::ui
