#include "ui/knight/chessboard_painter.h"

#include "ui/knight/knight_piece.h"
#include "ui/knight/path_painter.h"

#include <cmath>
#include <numbers>

namespace puzzlescope::ui {

using knight::KnightMoment;
using knight::Square;

namespace {

/// Squares smaller than this many pixels carry no text.
constexpr double smallestLabelled = 24;

double coordinateSize(const QRectF& area)
{
    return std::clamp(std::min(area.width(), area.height()) / 36, 12.0, 20.0);
}

void paintCoordinates(QPainter& painter, const BoardGeometry& geometry, const Theme& theme)
{
    const QRectF& board = geometry.visible();
    const double size = std::clamp(geometry.pitch() * 0.25, 11.0, 18.0);
    setTextSize(painter, geometry.size().rows > 99 ? 11 : size);
    int every = 1;
    while (every * geometry.pitch() < (geometry.size().columns > 26 ? 34 : 16))
        every = every == 1 ? 5 : every * 2;
    for (int column = every > geometry.size().columns ? 0 : every - 1; column < geometry.size().columns;
         column += every) {
        if (const double x = geometry.rectOf(column, 0).center().x(); x > board.left() && x < board.right())
            drawLabel(painter, {x, board.bottom() + size * 0.85},
                      QString::fromStdString(knight::fileName(column)), theme.muted);
    }
    for (int row = every > geometry.size().rows ? 0 : every - 1; row < geometry.size().rows; row += every) {
        if (const double y = geometry.rectOf(0, row).center().y(); y > board.top() && y < board.bottom())
            drawLabel(painter, {board.left() - (geometry.size().rows > 99 ? 16 : size * 0.9), y},
                      QString::number(row + 1), theme.muted);
    }
}

void paintSquares(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment,
                  const Theme& theme)
{
    const GridSize size = geometry.size();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(geometry.visible(), theme.lightSquare);
    geometry.forEachVisible(0, [&](Square square) {
        if ((size.columnOf(square) + size.rowOf(square)) % 2 == 0)
            painter.fillRect(geometry.rectOf(square), theme.darkSquare);
    });
    painter.setRenderHint(QPainter::Antialiasing);
    if (geometry.pitch() < 44)
        return;
    setTextSize(painter, std::clamp(geometry.pitch() * 0.15, 9.0, 18.0));
    const double inset = size.cells() > 999 ? 0.3 : 0.15;
    geometry.forEachVisible(0, [&](Square square) {
        if (moment.setup->squareNames == knight::SquareNames::Numbers) {
            const QRectF rect = geometry.rectOf(square);
            drawLabel(painter, rect.topLeft() + QPointF(rect.width() * inset, rect.height() * 0.13),
                      QString::number(square + 1), theme.muted);
        }
    });
}

/// Marks the squares that a proof of impossibility talks about.
void paintProof(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment,
                const Theme& theme)
{
    const double pitch = geometry.pitch();
    geometry.forEachVisible(0, [&](Square square) {
        if (!knight::isSingledOut(moment.proof, geometry.size(), moment.setup->start, square))
            return;
        if (moment.proof == knight::Obstacle::Picture::Unreachable)
            drawCross(painter, geometry.centreOf(square), pitch * 0.16,
                      QPen(theme.danger, pitch * 0.06, Qt::SolidLine, Qt::RoundCap));
        else
            fillCircle(painter, geometry.centreOf(square), pitch * 0.16, theme.danger);
    });
}

void paintCandidates(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment,
                     const Theme& theme)
{
    const double pitch = geometry.pitch();
    int order = 0;
    for (const knight::Candidate& candidate : moment.candidates) {
        const QPointF centre = geometry.centreOf(candidate.square);
        const QColor ink = candidate.tried ? theme.danger : theme.accentInk;
        const QRectF box = squareAround(centre, pitch * 0.46);
        painter.setPen(
            QPen(ink, std::max(1.5, pitch * 0.025), candidate.tried ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(box, pitch * 0.07, pitch * 0.07);
        setTextSize(painter, pitch * 0.2, QFont::DemiBold);
        drawLabel(painter, centre, QStringLiteral("#%1").arg(++order), ink);
        if (candidate.tried) {
            painter.setPen(QPen(ink, std::max(1.5, pitch * 0.025)));
            painter.drawLine(box.bottomLeft(), box.topRight());
        }
        if (candidate.onward) {
            setTextSize(painter, std::max(9.0, pitch * 0.19), QFont::DemiBold);
            drawLabel(painter, centre + QPointF(0, pitch * 0.36),
                      QStringLiteral("→%1").arg(*candidate.onward), theme.text);
        }
    }
}

/// A backtrack has a shape of its own: a dashed arrow back from a crossed-out square.
void paintRetreat(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment,
                  const Theme& theme)
{
    const double pitch = std::max(geometry.pitch(), 12.0);
    const QPointF left = geometry.centreOf(*moment.retreatedFrom);
    if (moment.length > 0) {
        const QPointF back = geometry.centreOf(moment.knight());
        drawArrow(painter, between(left, back, 0.15), between(left, back, 0.8),
                  QPen(theme.danger, pitch * 0.05, Qt::DashLine));
    }
    if (geometry.pitch() >= smallestLabelled)
        fillCircle(painter, left, pitch * 0.35, theme.surface);
    drawCross(painter, left, pitch * 0.16, QPen(theme.danger, pitch * 0.07, Qt::SolidLine, Qt::RoundCap));
}

void paintKnight(QPainter& painter, const BoardGeometry& geometry, const Frame& frame, const Theme& theme,
                 const std::optional<Held>& held)
{
    const auto& before = dynamic_cast<const KnightMoment&>(*frame.before);
    const auto& after = dynamic_cast<const KnightMoment&>(*frame.after);
    const double progress = eased(frame.progress);
    const double hop = before.knight() == after.knight() ? 0 : std::sin(progress * std::numbers::pi);
    const double side = std::max(geometry.pitch() * 0.86, 14.0) * (1 + 0.12 * hop);
    const QPointF centre =
        held ? held->centre
             : between(geometry.centreOf(before.knight()), geometry.centreOf(after.knight()), progress) -
                   QPointF(0, hop * geometry.pitch() * 0.3);
    // Before the first push and after the last pop, the knight only stands by.
    const bool placed = after.length > 0;
    fillCircle(painter, centre, side / 2, placed ? theme.accent : mixed(theme.surface, theme.accent, 0.55));
    paintKnightPiece(painter, squareAround(centre, side * 0.74), theme.onAccent, theme.accent);
    if (placed && !held && hop < 0.01 && geometry.pitch() >= 40) {
        const QString number = QString::number(after.length);
        const double size = std::min(geometry.pitch() * 0.17, 20.0);
        QRectF badge(0, 0, size * (0.9 + 0.65 * static_cast<double>(number.size())), size * 1.5);
        badge.moveBottomRight(geometry.rectOf(after.knight()).bottomRight() - QPointF(2, 2));
        fillRounded(painter, badge, badge.height() / 2, theme.text);
        setTextSize(painter, size, QFont::Bold);
        drawLabel(painter, badge.center(), number, theme.surface);
    }
}

} // namespace

BoardGeometry chessboardGeometry(const QRectF& area, GridSize size, const QRectF& window)
{
    const double margin = coordinateSize(area) * 1.7;
    const double side = size.rows > 99 ? 34 : margin;
    return {area.adjusted(side, 4, -side, -margin), size, window};
}

void paintChessboard(QPainter& painter, const BoardGeometry& geometry, const Frame& frame, const Theme& theme,
                     const std::optional<Held>& held)
{
    const auto& before = dynamic_cast<const KnightMoment&>(*frame.before);
    const auto& after = dynamic_cast<const KnightMoment&>(*frame.after);
    const bool landed = frame.progress >= 1 || before.place.step == after.place.step;
    paintCoordinates(painter, geometry, theme);

    painter.save();
    painter.setClipRect(geometry.visible().toAlignedRect());
    if (isTooFineToDraw(geometry)) {
        paintOrderMap(painter, geometry, after, theme);
    } else {
        paintSquares(painter, geometry, after, theme);
        if (after.proof != knight::Obstacle::Picture::None)
            paintProof(painter, geometry, after, theme);
        // While the knight is in the air, the path is the part that both moments share, and a piece of the
        // jump.
        const KnightMoment& shorter = before.length < after.length ? before : after;
        const KnightMoment& longer = before.length < after.length ? after : before;
        const double share = eased(&shorter == &before ? frame.progress : 1 - frame.progress);
        if (!landed && shorter.length > 0)
            paintJump(painter, geometry, shorter, longer.knight(), share, theme);
        paintPath(painter, geometry, landed ? after : shorter, geometry.pitch() >= smallestLabelled, theme);
        if (landed && geometry.pitch() >= smallestLabelled)
            paintCandidates(painter, geometry, after, theme);
    }
    if (after.block) {
        const auto [corner, size] = *after.block;
        painter.setPen(QPen(theme.accentInk, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(geometry.rectOf(corner) |
                         geometry.rectOf(corner + geometry.size().cellAt(size.columns - 1, size.rows - 1)));
    }
    if (after.retreatedFrom && after.place.line == 0 && after.length > 0)
        paintRetreat(painter, geometry, after, theme);
    painter.restore();
    if (geometry.visible().adjusted(-1, -1, 1, 1).contains(geometry.centreOf(after.knight())))
        paintKnight(painter, geometry, frame, theme, held);
}

} // namespace puzzlescope::ui
