#include "ui/views/panel.h"

#include "ui/kit/drawing.h"

#include <QFocusEvent>

namespace puzzlescope::ui {

Panel::Panel(CurrentRun& run) : m_run(run)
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

void Panel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPanel(painter, view(),
               [this](QPainter& ready, const PanelView& shown) { paint(ready, shown.theme); });
    if (hasFocus() && m_reachedByKey)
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
