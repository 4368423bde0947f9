#include "ui/kit/drawing.h"

#include <QCache>
#include <QCoreApplication>
#include <QPaintEngine>
#include <QStaticText>
#include <QThread>

namespace puzzlescope::ui {

double eased(double progress)
{
    const double t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

QPointF between(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

QRectF squareAround(QPointF centre, double side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QRectF fitted(const QRectF& area, QSizeF shape)
{
    QRectF rect({}, shape.scaled(area.size(), Qt::KeepAspectRatio));
    rect.moveCenter(area.center());
    return rect;
}

void setTextSize(QPainter& painter, double pixels, QFont::Weight weight)
{
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    painter.setFont(font);
}

bool isOnScreen(const QPainter& painter)
{
    return painter.device()->devType() == QInternal::Widget;
}

void drawLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour)
{
    painter.setPen(colour);
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        QThread::currentThread() != QCoreApplication::instance()->thread())
        return painter.drawText(squareAround(centre, 0), Qt::AlignCenter | Qt::TextDontClip, text);

    // Never destroyed: fonts must not be touched once the application has gone.
    static auto& layouts = *new QCache<std::pair<QString, int>, QStaticText>(8192);
    const std::pair key(text, painter.font().pixelSize() * 1024 + painter.font().weight());
    QStaticText* layout = layouts.object(key);
    if (!layout) {
        layout = new QStaticText(text);
        layout->setTextFormat(Qt::PlainText);
        layout->prepare({}, painter.font());
        layouts.insert(key, layout);
    }
    painter.drawStaticText(centre - QPointF(layout->size().width(), layout->size().height()) / 2, *layout);
}

void drawFittedText(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
                    double pixels, const QColor& colour, QFont::Weight weight)
{
    constexpr double smallest = 7;
    const int flags = alignment.toInt() | Qt::TextWordWrap;
    for (;; pixels *= 0.92) {
        setTextSize(painter, pixels, weight);
        const QSizeF needed = painter.boundingRect(area, flags, text).size();
        if ((needed.height() <= area.height() && needed.width() <= area.width()) || pixels < smallest)
            break;
    }
    painter.setPen(colour);
    painter.drawText(area, flags, text);
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, radius, radius);
}

void fillCircle(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void drawCross(QPainter& painter, QPointF centre, double radius, const QPen& pen)
{
    painter.setPen(pen);
    painter.drawLine(centre + QPointF(-radius, -radius), centre + QPointF(radius, radius));
    painter.drawLine(centre + QPointF(-radius, radius), centre + QPointF(radius, -radius));
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen)
{
    QLineF back(to, from);
    back.setLength(pen.widthF() * 3.5);
    const QPointF wing = QPointF(back.dy(), -back.dx()) / 2;
    painter.setPen(pen);
    painter.drawLine(from, back.p2());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{to, back.p2() + wing, back.p2() - wing});
}

void drawNote(QPainter& painter, const QRectF& area, const QString& text, const Theme& theme)
{
    painter.setPen(theme.muted);
    painter.drawText(area.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void drawFocusRing(QPainter& painter, const QRectF& area, const Theme& theme)
{
    painter.setPen(QPen(theme.primary, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6);
}

void paintShrunk(QPainter& painter, const QRectF& target, double width, const Painting& painting)
{
    const double scale = target.width() / width;
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(scale, scale);
    painting(painter, QRectF({}, target.size() / scale));
    painter.restore();
}

} // namespace puzzlescope::ui
