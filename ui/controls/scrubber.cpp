#include "ui/controls/scrubber.h"

#include "ui/kit/drawing.h"
#include "ui/kit/wording.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace puzzlescope::ui {
namespace {

constexpr double trackInset = 12;
constexpr double openEndWidth = 26;

} // namespace

Scrubber::Scrubber(Session& session) : m_session(session)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Timeline: drag to any step reached so far"));
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(32);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&session.run().timeline(), &Timeline::loaded, this, [this] { m_wanted.reset(); });
    connect(&session.run().timeline(), &Timeline::momentChanged, this, [this] {
        seekWhenFree();
        update();
    });
    connect(&session.lessonPlayer(), &LessonPlayer::changed, this, qOverload<>(&QWidget::update));
}

Step Scrubber::span() const
{
    return m_dragSpan.value_or(m_session.run().timeline().reached());
}

double Scrubber::xOf(Step step) const
{
    const double length = width() - 2 * trackInset - (m_session.run().timeline().ending() ? 0 : openEndWidth);
    return trackInset +
           (span() == 0 ? 0
                        : length * std::min(1.0, static_cast<double>(step) / static_cast<double>(span())));
}

Step Scrubber::stepAt(double x) const
{
    if (x >= xOf(span()))
        return span();
    const double step =
        std::round(std::max(0.0, x - trackInset) / (xOf(span()) - trackInset) * static_cast<double>(span()));
    return x <= trackInset ? 0 : step >= static_cast<double>(span()) ? span() : static_cast<Step>(step);
}

std::optional<Step> Scrubber::bookmarkNear(double x) const
{
    std::optional<Step> nearest;
    for (const auto& [step, note] : m_session.lessonPlayer().timelineNotes()) {
        if (std::abs(xOf(step) - x) < (nearest ? std::abs(xOf(*nearest) - x) : 6))
            nearest = step;
    }
    return nearest;
}

bool Scrubber::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* const help = static_cast<QHelpEvent*>(event);
        if (const auto step = bookmarkNear(help->pos().x())) {
            QToolTip::showText(
                help->globalPos(),
                plainTooltip(tr("%1: %2").arg(
                    groupedDigits(*step),
                    QString::fromStdString(m_session.lessonPlayer().timelineNotes().at(*step)))),
                this);
            return true;
        }
    }
    return QWidget::event(event);
}

void Scrubber::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const Timeline& timeline = m_session.run().timeline();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = height() / 2.0 + 3;
    const double end = span() == 0 ? width() - trackInset : xOf(span());
    const double now = xOf(timeline.place().step);
    fillRounded(painter, {trackInset, y - 3, end - trackInset, 6}, 3, theme.line);
    fillRounded(painter, {trackInset, y - 3, now - trackInset, 6}, 3, theme.primary);
    // Dots say that the run goes on beyond what has been reached.
    for (int dot = 1; dot <= 3 && !timeline.ending() && span() > 0; ++dot)
        fillCircle(painter, {end + dot * 9, y}, 2.5, theme.edge);

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accentInk);
    double lastDrawn = -1;
    for (const auto& [step, note] : m_session.lessonPlayer().timelineNotes()) {
        const double x = xOf(step);
        // There may be thousands to a pixel.
        if (x - lastDrawn < 1)
            continue;
        lastDrawn = x;
        painter.drawPolygon(QPolygonF{{x - 5, 1}, {x + 5, 1}, {x + 5, y - 12}, {x, y - 7}, {x - 5, y - 12}});
    }
    const auto* const attempt = dynamic_cast<const Attempt*>(timeline.problem().get());
    if (const Fault* const fault = attempt ? attempt->work().fault.get() : nullptr) {
        fillCircle(painter, {xOf(fault->step), y}, 11, theme.danger);
        drawCross(painter, {xOf(fault->step), y}, 4, QPen(theme.surface, 2.5, Qt::SolidLine, Qt::RoundCap));
    }
    if (timeline.moment()->fault)
        return;
    fillCircle(painter, {now, y}, 9, theme.primary);
    fillCircle(painter, {now, y}, 4, theme.surface);
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragSpan = span();
    m_session.run().playback().pause();
    m_wanted = bookmarkNear(event->position().x()).value_or(stepAt(event->position().x()));
    seekWhenFree();
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragSpan)
        return;
    m_wanted = stepAt(event->position().x());
    seekWhenFree();
}

void Scrubber::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragSpan.reset();
    update();
}

void Scrubber::seekWhenFree()
{
    // Each seek cancels the last, so seeking on every mouse event could leave the stage frozen during a drag.
    if (m_wanted && m_session.run().timeline().isSettled())
        m_session.run().timeline().seek({*std::exchange(m_wanted, std::nullopt)});
}

} // namespace puzzlescope::ui
