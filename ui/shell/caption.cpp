#include "ui/shell/caption.h"

#include "ui/shell/drawing.h"
#include "ui/shell/wording.h"

namespace puzzlescope::ui {

Caption::Caption(const Timeline& timeline) : m_timeline(timeline)
{
    setObjectName("caption");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Narration"));
    connect(&timeline, &Timeline::momentChanged, this, [this] {
        setAccessibleDescription(translated(m_timeline.moment()->narration));
        update();
    });
}

double Caption::textSize() const
{
    return std::clamp(width() / 36.0, 17.0, 32.0);
}

void Caption::resizeEvent(QResizeEvent* /*event*/)
{
    setFixedHeight(qRound(textSize() * 5.2));
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    const QRectF narration(8, 0, width() - 16, textSize() * 2.7);
    const QString text = translated(m_timeline.moment()->narration);
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    for (const double shrink : {1.0, 0.85, 0.72}) {
        setTextSize(painter, textSize() * shrink);
        if (painter.boundingRect(narration, flags, text).height() <= narration.height())
            break;
    }
    painter.setPen(Theme::current().text);
    painter.drawText(narration, flags, text);
    paintCounts(painter, QRectF(narration.bottomLeft(), QPointF(narration.right(), height())));
}

void Caption::paintCounts(QPainter& painter, const QRectF& area) const
{
    const std::vector<Count>& counts = m_timeline.moment()->counts;
    const double pitch = std::min(area.width() / static_cast<double>(std::max<std::size_t>(counts.size(), 1)),
                                  textSize() * 12);
    double x = area.center().x() - pitch * static_cast<double>(counts.size()) / 2;
    for (const Count& count : counts) {
        const QString value = translated(count.value);
        const double size = textSize() * 0.95;
        setTextSize(painter, std::min(size, 1.5 * pitch / static_cast<double>(value.size())),
                    QFont::DemiBold);
        painter.setPen(Theme::current().text);
        painter.drawText(QRectF(x, area.top(), pitch, area.height() * 0.58),
                         Qt::AlignHCenter | Qt::AlignBottom, value);
        setTextSize(painter, std::max(12.0, size * 0.6));
        drawLabel(painter, {x + pitch / 2, area.top() + area.height() * 0.77}, translated(count.label),
                  Theme::current().muted);
        x += pitch;
    }
}

} // namespace puzzlescope::ui
