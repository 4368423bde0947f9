#include "ui/views/panel.h"

#include "ui/kit/drawing.h"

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
    paint(painter, Theme::current());
    if (hasFocus()) {
        painter.setClipping(false);
        drawFocusRing(painter, rect(), Theme::current());
    }
}

void Panel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void Panel::paintOnto(QPainter& painter, const Theme& theme)
{
    refresh();
    painter.setFont(font());
    paint(painter, theme);
}

} // namespace puzzlescope::ui
