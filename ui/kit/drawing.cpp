#include "ui/kit/drawing.h"

#include <QCache>
#include <QPaintEngine>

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
    const int size = std::max(1, qRound(pixels));
    if (painter.font().pixelSize() == size && painter.font().weight() == weight)
        return;
    QFont font = painter.font();
    font.setPixelSize(size);
    font.setWeight(weight);
    painter.setFont(font);
}

bool isOnScreen(const QPainter& painter)
{
    // A widget can be rendered with another device's engine, as it is for a test of its text.
    return painter.device()->devType() == QInternal::Widget &&
           painter.paintEngine()->type() != QPaintEngine::User;
}

void drawLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour)
{
    constexpr int flags = Qt::AlignCenter | Qt::TextDontClip;
    painter.setPen(colour);
    if (!isOnScreen(painter) || painter.worldTransform().isScaling())
        return painter.drawText(squareAround(centre, 0), flags, text);

    // The cache is never destroyed, because pixmaps must not be touched once the application has gone.
    static auto& pictures = *new QCache<std::pair<QString, quint64>, QPixmap>(4'000'000);
    const QFont& font = painter.font();
    const double ratio = painter.device()->devicePixelRatio();
    const std::pair<QString, quint64> key(
        text, qHashMulti(0, font.pixelSize(), int{font.weight()}, colour.rgba(), ratio));
    const QPixmap* const known = pictures.object(key);
    QPixmap picture = known ? *known : QPixmap();
    if (!known) {
        const QSizeF size = painter.boundingRect(QRectF(), flags, text).size() + QSizeF(2, 0);
        picture = QPixmap((size * ratio).toSize().expandedTo({1, 1}));
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter writer(&picture);
        writer.setFont(font);
        writer.setPen(colour);
        writer.drawText(QRectF({}, size), flags, text);
        writer.end();
        pictures.insert(key, new QPixmap(picture), qsizetype{picture.width()} * picture.height());
    }
    const QPointF corner = centre * ratio - QPointF(picture.width(), picture.height()) / 2;
    painter.drawPixmap(QPointF(corner.toPoint()) / ratio, picture);
}

double labelWidth(const QPainter& painter, const QString& text)
{
    if (!isOnScreen(painter))
        return painter.fontMetrics().horizontalAdvance(text);
    static QCache<std::pair<QString, quint64>, int> widths(4000);
    const std::pair<QString, quint64> key(
        text, qHashMulti(0, painter.font().pixelSize(), int{painter.font().weight()}));
    if (const int* const known = widths.object(key))
        return *known;
    const int width = painter.fontMetrics().horizontalAdvance(text);
    widths.insert(key, new int(width));
    return width;
}

void drawFittedText(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
                    double pixels, const QColor& colour, QFont::Weight weight)
{
    constexpr double smallest = 7;
    const int flags = alignment.toInt() | Qt::TextWordWrap;
    for (pixels = std::round(pixels);; pixels = std::min(pixels - 1, std::round(pixels * 0.94))) {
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
