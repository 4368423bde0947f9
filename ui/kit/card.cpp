#include "ui/kit/card.h"

#include "ui/kit/drawing.h"

namespace puzzlescope::ui {

Card::Card(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    // Only the corners are smoothed: doing so to the whole outline would cost a millisecond a frame.
    constexpr int radius = 10;
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            painter.fillRect(right ? width() - radius : 0, bottom ? height() - radius : 0, radius, radius,
                             theme.window);
            fillCircle(painter,
                       QPoint(right ? width() - radius : radius, bottom ? height() - radius : radius), radius,
                       theme.surface);
        }
    }
}

} // namespace puzzlescope::ui
