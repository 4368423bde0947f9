#include "ui/views/panel.h"

#include "ui/kit/drawing.h"

#include <QFocusEvent>

namespace puzzlescope::ui {

Panel::Panel(CurrentRun& run) : m_run(run)
{
    run.bind(*this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    const auto refreshIfShowing = [this] {
        if (isVisible())
            refresh();
    };
    connect(&timeline(), &Timeline::momentChanged, this, refreshIfShowing);
    connect(&timeline(), &Timeline::outlineChanged, this, refreshIfShowing);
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
