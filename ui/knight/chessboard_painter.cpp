#include "ui/knight/chessboard_painter.h"

#include "ui/knight/knight_piece.h"
#include "ui/knight/path_painter.h"

#include "core/base/text.h"
#include <cmath>
#include <numbers>

namespace puzzlescope::ui {

using knight::KnightMoment;
using knight::Square;

namespace {

/// Squares smaller than this many pixels carry no text.
constexpr double smallestLabelled = 24;

/// About the width of a digit, as a share of the text's size.
constexpr double digitWidth = 0.66;

double coordinateSize(const QRectF& area, const Theme& theme)
{
    return theme.legible(std::min(std::min(area.width(), area.height()) / 36, 24.0));
}

/// The room that a name of so many characters needs, with some air.
double nameWidth(std::size_t characters, double textSize)
{
    return textSize * (0.6 + digitWidth * static_cast<double>(characters));
}

void paintCoordinates(QPainter& painter, const BoardGeometry& geometry, const Theme& theme)
{
    const QRectF& board = geometry.visible();
    const auto [columns, rows] = geometry.size();
    const double size = coordinateSize(geometry.home(), theme);
    setTextSize(painter, size);
    int every = 1;
    while (every * geometry.pitch() < nameWidth(knight::fileName(columns - 1).size(), size) * 0.9)
        every = every == 1 ? 5 : every * 2;
    for (int column = every > columns ? 0 : every - 1; column < columns; column += every) {
        if (const double x = geometry.rectOf(column, 0).center().x(); x > board.left() && x < board.right())
            drawLabel(painter, {x, board.bottom() + size * 0.8},
                      QString::fromStdString(knight::fileName(column)), theme.muted);
    }
    const double x = board.left() - nameWidth(std::to_string(rows).size(), size) / 2;
    for (int row = every > rows ? 0 : every - 1; row < rows; row += every) {
        if (const double y = geometry.rectOf(0, row).center().y(); y > board.top() && y < board.bottom())
            drawLabel(painter, {x, y}, QString::number(row + 1), theme.muted);
    }
}

bool isDarkSquare(GridSize size, Square square)
{
    return (size.columnOf(square) + size.rowOf(square)) % 2 == 0;
}

void paintSquares(QPainter& painter, const BoardGeometry& geometry, const Theme& theme)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(geometry.visible(), theme.lightSquare);
    geometry.forEachVisible(0, [&](Square square) {
        if (isDarkSquare(geometry.size(), square))
            painter.fillRect(geometry.rectOf(square), theme.darkSquare);
    });
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Paints each square's number on a patch of the square's colour, which hides the path beneath.
void paintSquareNumbers(QPainter& painter, const BoardGeometry& geometry, const Theme& theme)
{
    const double pitch = geometry.pitch();
    const double size = std::min(theme.legible(pitch * 0.15), pitch * 0.22);
    setTextSize(painter, size);
    geometry.forEachVisible(0, [&](Square square) {
        const QString number = QString::number(square + 1);
        const QRectF patch(
            geometry.rectOf(square).topLeft() + QPointF(1, 1),
            QSizeF(size * (0.25 + digitWidth * static_cast<double>(number.size())), size * 1.05));
        painter.fillRect(patch, isDarkSquare(geometry.size(), square) ? theme.darkSquare : theme.lightSquare);
        drawLabel(painter, patch.center(), number, theme.muted);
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

/// Paints a count as dots in a ring, since a figure would be taken for the number of a visit.
void paintDots(QPainter& painter, const QRectF& box, int count, const QColor& ink)
{
    const double radius = count == 1 ? 0 : box.width() * (count < 5 ? 0.21 : 0.29);
    for (int dot = 0; dot < count; ++dot) {
        const double angle = 2 * std::numbers::pi * (dot + 0.5) / count;
        fillCircle(painter, box.center() + QPointF(std::sin(angle), std::cos(angle)) * radius,
                   box.width() * (count < 5 ? 0.11 : 0.08), ink);
    }
}

/// Paints the squares that the knight could jump to. Each shows its onward jumps, its rank or, failing those,
/// its turn. The one that is tried next has a solid border.
void paintCandidates(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment,
                     const Theme& theme)
{
    const double pitch = geometry.pitch();
    const double textSize = std::min(theme.legible(pitch * 0.24), pitch * 0.36);
    const auto next = std::ranges::find(moment.candidates, false, &knight::Candidate::tried);
    for (auto candidate = moment.candidates.begin(); candidate != moment.candidates.end(); ++candidate) {
        const QRectF box = squareAround(geometry.centreOf(candidate->square),
                                        std::max(pitch * 0.5, candidate->rank ? textSize * 1.9 : 0));
        const QColor ink = candidate->tried ? theme.danger : theme.accentInk;
        const QPen pen(ink, std::max(1.5, pitch * (candidate == next ? 0.04 : 0.025)),
                       candidate > next ? Qt::DotLine : Qt::SolidLine);
        painter.setPen(pen);
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(box, pitch * 0.07, pitch * 0.07);
        if (candidate->tried) {
            drawCross(painter, box.center(), box.width() * 0.22, pen);
        } else if (candidate->rank) {
            const QString rank =
                QString::fromStdString((moment.setup->rank ? "" : "→") + decimalText(*candidate->rank, 2));
            setTextSize(painter, std::min(textSize, box.width() * 1.5 / static_cast<double>(rank.size())),
                        QFont::DemiBold);
            drawLabel(painter, box.center(), rank, ink);
        } else {
            paintDots(painter, box, static_cast<int>(candidate - next) + 1, ink);
        }
    }
}

/// Paints a backtrack as a dashed arrow back from a crossed-out square.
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
                 const std::optional<HeldPiece>& held)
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
    const bool hasRoomForNumber = geometry.pitch() >= 3 * theme.smallestText;
    if (placed && !held && hop < 0.01 && hasRoomForNumber) {
        const QString number = QString::number(after.length);
        const double size = theme.legible(geometry.pitch() * 0.17);
        QRectF badge(0, 0, nameWidth(static_cast<std::size_t>(number.size()), size), size * 1.25);
        badge.moveCenter(centre + QPointF(0.32, 0.37) * geometry.pitch());
        fillRounded(painter, badge, badge.height() / 2, theme.text);
        setTextSize(painter, size, QFont::Bold);
        drawLabel(painter, badge.center(), number, theme.surface);
    }
}

} // namespace

BoardGeometry chessboardGeometry(const QRectF& area, GridSize size, const Theme& theme, const QRectF& window)
{
    const double textSize = coordinateSize(area, theme);
    const double side = nameWidth(std::to_string(size.rows).size(), textSize);
    return {area.adjusted(side, 4, -side, -textSize * 1.6), size, window};
}

void paintBareChessboard(QPainter& painter, const BoardGeometry& geometry, const MomentPtr& moment,
                         const Theme& theme)
{
    paintCoordinates(painter, geometry, theme);
    paintSquares(painter, geometry, theme);
    paintVisitNumbers(painter, geometry, dynamic_cast<const KnightMoment&>(*moment), theme);
    paintKnight(painter, geometry, {moment, moment}, theme, {});
}

void paintChessboard(QPainter& painter, const BoardGeometry& geometry, const Frame& frame, const Theme& theme,
                     const std::optional<HeldPiece>& held)
{
    paintCoordinates(painter, geometry, theme);
    paintUnnamedChessboard(painter, geometry, frame, theme, held);
}

void paintUnnamedChessboard(QPainter& painter, const BoardGeometry& geometry, const Frame& frame,
                            const Theme& theme, const std::optional<HeldPiece>& held)
{
    const auto& before = dynamic_cast<const KnightMoment&>(*frame.before);
    const auto& after = dynamic_cast<const KnightMoment&>(*frame.after);
    const bool landed = frame.progress >= 1 || before.place.step == after.place.step;

    painter.save();
    painter.setClipRect(geometry.visible().toAlignedRect());
    if (isTooFineToDraw(painter, geometry)) {
        paintOrderMap(painter, geometry, after, theme);
    } else {
        paintSquares(painter, geometry, theme);
        if (after.proof != knight::Obstacle::Picture::None)
            paintProof(painter, geometry, after, theme);
        // While the knight is in the air, the path is the part that both moments share, and a piece of the
        // jump.
        const KnightMoment& shorter = before.length < after.length ? before : after;
        const KnightMoment& longer = before.length < after.length ? after : before;
        const double share = eased(&shorter == &before ? frame.progress : 1 - frame.progress);
        if (!landed && shorter.length > 0)
            paintJump(painter, geometry, shorter, longer.knight(), share, theme);
        paintPath(painter, geometry, landed ? after : shorter, theme);
        paintVisitNumbers(painter, geometry, landed ? after : shorter, theme);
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
    if (after.setup->squareNames == knight::SquareNames::Numbers && geometry.pitch() >= 44)
        paintSquareNumbers(painter, geometry, theme);
    painter.restore();
    if (geometry.visible().adjusted(-1, -1, 1, 1).contains(geometry.centreOf(after.knight())))
        paintKnight(painter, geometry, frame, theme, held);
}

} // namespace puzzlescope::ui
