#pragma once

#include "ui/shell/theme.h"

#include <QPainter>

// What the stages and panels have in common when they paint.
namespace puzzlescope::ui {

/// Slow at both ends.
double eased(double progress);
QPointF between(QPointF from, QPointF to, double share);
QRectF squareAround(QPointF centre, double side);
/// The largest rectangle of that shape in the middle of `area`.
QRectF fitted(const QRectF& area, QSizeF shape);

/// Changes the painter's font.
void setTextSize(QPainter& painter, double pixels, QFont::Weight weight = QFont::Normal);
/// Centres short text on a point. Its layout is cached, since stages draw the same few labels every frame.
void drawLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour);
void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& colour);
void fillCircle(QPainter& painter, QPointF centre, double radius, const QColor& colour);
void drawCross(QPainter& painter, QPointF centre, double radius, const QPen& pen);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen);
/// Stands in for a picture that can't be drawn.
void drawNote(QPainter& painter, const QRectF& area, const QString& text, const Theme& theme);

} // namespace puzzlescope::ui
