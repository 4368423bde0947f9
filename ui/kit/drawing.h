#pragma once

#include "ui/kit/theme.h"

#include <QPainter>

#include <functional>
#include <optional>

// What the stages and panels have in common when they paint.
namespace puzzlescope::ui {

/// A piece that has been picked up from a peg, cell or square, and where its centre is now.
struct HeldPiece {
    int spot = 0;
    QPointF centre;
};

/// Maps an animation's progress so that it is slow at both ends.
double eased(double progress);
QPointF between(QPointF from, QPointF to, double share);
QRectF squareAround(QPointF centre, double side);
/// The largest rectangle of that shape in the middle of `area`.
QRectF fitted(const QRectF& area, QSizeF shape);

/// Changes the painter's font.
void setTextSize(QPainter& painter, double pixels, QFont::Weight weight = QFont::Normal);
/// Centres short text on a point. On the screen its picture is cached, since stages draw the same few labels
/// every frame.
void drawLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour);
/// Measures a text in the painter's font. On the screen the result is cached.
double labelWidth(const QPainter& painter, const QString& text);
/// Wraps the text, and shrinks it from `pixels` as far as it takes to fit.
void drawFittedText(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
                    double pixels, const QColor& colour, QFont::Weight weight = QFont::Normal);
void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour);
void fillCircle(QPainter& painter, QPointF centre, double radius, const QColor& colour);
void drawCross(QPainter& painter, QPointF centre, double radius, const QPen& pen);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen);
void drawFocusRing(QPainter& painter, const QRectF& area, const Theme& theme);
/// Writes a muted sentence in place of a picture that can't be drawn.
void drawNote(QPainter& painter, const QRectF& area, const QString& text, const Theme& theme);

/// Lays things of one height out from left to right, and on to the next row when one is full.
class Flow {
public:
    Flow(const QRectF& area, double rowHeight) : m_area(area), m_next(area.topLeft(), QSizeF(0, rowHeight)) {}

    QRectF place(double width)
    {
        const bool fits = m_next.right() + width <= m_area.right() || m_next.right() == m_area.left();
        m_next = {fits ? m_next.topRight() : QPointF(m_area.left(), m_next.bottom()),
                  QSizeF(width, m_next.height())};
        return m_next;
    }
    double height() const { return m_next.bottom() - m_area.top(); }

private:
    QRectF m_area;
    QRectF m_next;
};

/// Draws within an area that starts at the origin.
using Painting = std::function<void(QPainter&, const QRectF& area)>;
/// Paints into `target` as if it were `width` wide, since painters keep text legible in the window's pixels.
void paintShrunk(QPainter& painter, const QRectF& target, double width, const Painting& painting);

/// The step that an arrow key points to, with y downwards; null for any other key.
inline QPoint arrowOf(int key)
{
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
            int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
}

/// Whether a painter draws on the screen. In an exported picture, time matters less.
bool isOnScreen(const QPainter& painter);

} // namespace puzzlescope::ui
