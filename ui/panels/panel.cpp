#include "ui/panels/panel.h"

#include "ui/shell/drawing.h"

namespace puzzlescope::ui {

Panel::Panel(Workbench& workbench) : m_workbench(workbench)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    // A new puzzle's first moment comes just before the old puzzle's panels are deleted.
    const auto refreshIfShowing = [this, puzzle = &workbench.puzzle(), mode = workbench.mode()] {
        if (isVisible() && puzzle == &m_workbench.puzzle() && mode == m_workbench.mode())
            refresh();
    };
    connect(&timeline(), &Timeline::momentChanged, this, refreshIfShowing);
    connect(&timeline(), &Timeline::outlineChanged, this, refreshIfShowing);
}

void Panel::goTo(Step step) const
{
    m_workbench.playback().stop();
    timeline().seek({step});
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
