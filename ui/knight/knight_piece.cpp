#include "ui/knight/knight_piece.h"

#include <QPainterPath>

namespace puzzlescope::ui {

void paintKnightPiece(QPainter& painter, const QRectF& box, const QColor& body, const QColor& detail)
{
    // A horse's head facing left, on a grid of 100 by 100: chest, muzzle, ear, then down the mane.
    static const QPainterPath head = [] {
        QPainterPath path({30, 80});
        path.cubicTo(30, 65, 46, 60, 48, 46);
        path.cubicTo(43, 51, 36, 51, 32, 54);
        path.cubicTo(29, 57, 27, 61, 23, 60);
        path.cubicTo(17, 59, 12, 54, 14, 48);
        path.cubicTo(19, 39, 26, 32, 29, 25);
        path.cubicTo(31, 21, 34, 19, 36, 18);
        path.lineTo(35, 6);
        path.lineTo(45, 14);
        path.lineTo(50, 6);
        path.lineTo(54, 16);
        path.cubicTo(75, 21, 82, 48, 77, 80);
        path.closeSubpath();
        return path;
    }();
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(box.width() / 100, box.height() / 100);
    painter.fillPath(head, body);
    fillRounded(painter, {23, 83, 60, 10}, 4, body);
    fillCircle(painter, {37, 31}, 3, detail);
    fillCircle(painter, {20, 50}, 1.8, detail);
    painter.restore();
}

} // namespace puzzlescope::ui
