#include "ui/views/panel.h"

#include "ui/kit/drawing.h"
#include "ui/kit/wording.h"

#include <QFocusEvent>
#include <QToolTip>

namespace puzzlescope::ui {

Panel::Panel(CurrentRun& run, PaintPanel painter) : m_run(run), m_painter(std::move(painter))
{
    run.bind(*this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&timeline(), &Timeline::momentChanged, this, &Panel::refreshInTurn);
    connect(&timeline(), &Timeline::outlineChanged, this, &Panel::refreshInTurn);
}

void Panel::refreshInTurn()
{
    if (isVisible())
        m_run.turns().ask(*this, [this] { refresh(); });
}

PanelView Panel::view() const
{
    return {*timeline().problem(),
            timeline().outline(),
            moment(),
            m_run.playback().frame(),
            Theme::current(),
            rect(),
            choices()};
}

int Panel::rowsScrolledBy(const QWheelEvent& event, int anglePerRow)
{
    m_wheelAngle -= event.angleDelta().y();
    return std::exchange(m_wheelAngle, m_wheelAngle % anglePerRow) / anglePerRow;
}

void Panel::paint(QPainter& painter, const PanelView& view)
{
    if (m_painter)
        m_painter(painter, view);
}

bool Panel::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && takesKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* const help = static_cast<QHelpEvent*>(event);
        const QString tip = tipAt(help->pos());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? toolTip() : plainTooltip(tip), this);
        return true;
    }
    return QWidget::event(event);
}

void Panel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPanel(painter, view(), [this](QPainter& ready, const PanelView& shown) { paint(ready, shown); });
    if (isReachedByKey())
        drawFocusRing(painter, rect(), Theme::current());
}

void Panel::focusInEvent(QFocusEvent* event)
{
    m_reachedByKey = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

void Panel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace puzzlescope::ui
