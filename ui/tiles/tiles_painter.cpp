#include "ui/tiles/tiles_painter.h"

#include "core/base/text.h"

#include <QCoreApplication>

namespace puzzlescope::ui {

using tiles::Tile;
using tiles::TilesMoment;

namespace {

double trayMargin(const TileGrid& grid)
{
    return std::clamp(grid.pitch() * 0.05, 2.0, 10.0);
}

/// How many times the size of its number a tile must be to hold it.
double tileToText(int cells)
{
    return cells > 1000 ? 3 : cells > 100 ? 2.4 : cells > 10 ? 1.7 : 1.3;
}

void paintTray(QPainter& painter, const TileGrid& grid, const Theme& theme)
{
    const double margin = trayMargin(grid);
    fillRounded(painter, grid.box.adjusted(-margin, -margin, margin, margin), margin + grid.pitch() * 0.08,
                theme.window);
}

/// Tiles of one goal row share a colour, so that order can be seen coming from the back of the room.
QColor rowColour(GridSize size, int goalCell, const Theme& theme)
{
    return theme.ramp(static_cast<double>(size.rowOf(goalCell)) / (size.rows - 1));
}

void paintGoal(QPainter& painter, const TileGrid& grid, const tiles::Board& goal, const Theme& theme)
{
    paintTray(painter, grid, theme);
    for (int cell = 0; cell < grid.size.cells(); ++cell) {
        if (goal[cell] != 0)
            paintTile(painter, grid.rectOf(cell), goal[cell], grid.size.cells(),
                      rowColour(grid.size, cell, theme), theme.surface, theme);
    }
    const double size = theme.legible(std::min(grid.box.width() * 0.11, 22.0));
    setTextSize(painter, size);
    drawLabel(painter, {grid.box.center().x(), grid.box.top() - size},
              QCoreApplication::translate("Tiles", "Goal"), theme.muted);
}

double shareSize(double pitch, const Theme& theme)
{
    return theme.legible(pitch * 0.14);
}

/// How far beneath the middle of a tile its share of the estimate is written.
double shareDrop(double pitch, const Theme& theme)
{
    return std::min(pitch * 0.33, pitch * 0.46 - shareSize(pitch, theme) * 0.52);
}

/// Writes a tile's share of the estimate. On a small tile, a fraction is rounded rather than made smaller.
void paintShare(QPainter& painter, const QRectF& cell, tiles::Cost share, const QColor& ink,
                const Theme& theme)
{
    setTextSize(painter, shareSize(cell.width(), theme));
    QString label = u'+' + QString::fromStdString(search::costText(share));
    if (labelWidth(painter, label) > cell.width() * 0.9)
        label = QString::fromStdString(decimalText(search::movesIn(share), 1));
    drawLabel(painter, cell.center() + QPointF(0, shareDrop(cell.width(), theme)), label, ink);
}

} // namespace

QRectF TileGrid::rectOf(int cell) const
{
    return {box.left() + size.columnOf(cell) * pitch(), box.top() + size.rowOf(cell) * pitch(), pitch(),
            pitch()};
}

std::optional<int> TileGrid::cellAt(QPointF point) const
{
    const QPointF inside = (point - box.topLeft()) / pitch();
    const auto column = static_cast<int>(std::floor(inside.x()));
    const auto row = static_cast<int>(std::floor(inside.y()));
    return size.contains(column, row) ? std::optional(size.cellAt(column, row)) : std::nullopt;
}

TilesGeometry::TilesGeometry(const QRectF& area, GridSize size, const Theme& theme)
{
    constexpr double gap = 26;
    const double title = theme.smallestText * 2.3;
    const QRectF room = area.adjusted(10, 10, -10, -10);
    // The goal grows until its numbers can be read, unless that would cost the board too much.
    const double legible = theme.smallestText * tileToText(size.cells());
    const double largest =
        std::max(std::min((room.width() - gap) / size.columns - legible, room.height() / size.rows),
                 std::min(room.width() / size.columns, (room.height() - gap - title) / size.rows - legible));
    const double goalScale = legible <= largest / 2 ? std::max(0.27, legible / largest) : 0.27;
    const double beside =
        std::min((room.width() - gap) / (size.columns * (1 + goalScale)), room.height() / size.rows);
    const double beneath =
        std::min(room.width() / size.columns, (room.height() - gap - title) / (size.rows * (1 + goalScale)));
    const QSizeF large = QSizeF(size.columns, size.rows) * std::max({beside, beneath, 1.0});
    // A long, thin board leaves room for a goal large enough to read.
    const double spare = beside >= beneath ? (room.width() - gap) / large.width() - 1
                                           : (room.height() - gap - title) / large.height() - 1;
    const QSizeF inset =
        large * std::clamp(spare, goalScale, std::max(goalScale, size.columns == size.rows ? 0.35 : 0.6));
    const QPointF centre = room.center();
    if (beside >= beneath) {
        const QPointF corner = centre - QPointF(large.width() + gap + inset.width(), large.height()) / 2;
        board = {{corner, large}, size};
        goal = {{corner + QPointF(large.width() + gap, large.height() - inset.height()), inset}, size};
    } else {
        const QPointF corner =
            centre - QPointF(large.width(), large.height() + gap + title + inset.height()) / 2;
        board = {{corner, large}, size};
        goal = {{QPointF(centre.x() - inset.width() / 2, corner.y() + large.height() + gap + title), inset},
                size};
    }
}

void paintTile(QPainter& painter, const QRectF& cell, Tile tile, int cells, const QColor& colour,
               const QColor& ink, const Theme& theme, bool leavesRoomForShare)
{
    const double gap = std::max(0.5, cell.width() * 0.035);
    const QRectF face = cell.adjusted(gap, gap, -gap, -gap);
    // Rounding a thousand small tiles would take a whole frame, and hardly show.
    if (cells > 150)
        painter.fillRect(face.toRect(), colour);
    else
        fillRounded(painter, face, cell.width() * 0.11, colour);
    const double size = std::min(theme.legible(cell.width() * 0.44), cell.width() / tileToText(cells));
    if (size < 6)
        return;
    setTextSize(painter, size, cells > 150 ? QFont::Normal : QFont::Bold);
    const double overlap = (size + shareSize(cell.width(), theme)) * 0.48 - shareDrop(cell.width(), theme);
    const double lift = leavesRoomForShare ? std::max(overlap, 0.0) : 0;
    drawLabel(painter, cell.center() - QPointF(0, lift), QString::number(tile), ink);
}

void paintTiles(QPainter& painter, const QRectF& area, const Frame& frame, const Theme& theme,
                const std::optional<HeldPiece>& held)
{
    const tiles::Board& goal = dynamic_cast<const TilesMoment&>(*frame.after).setup->goal;
    const TilesGeometry geometry(area, goal.size(), theme);
    paintGoal(painter, geometry.goal, goal, theme);
    paintTileBoard(painter, geometry.board, frame, theme, held);
}

void paintTileBoard(QPainter& painter, const TileGrid& grid, const Frame& frame, const Theme& theme,
                    const std::optional<HeldPiece>& held)
{
    const auto& before = dynamic_cast<const TilesMoment&>(*frame.before);
    const auto& after = dynamic_cast<const TilesMoment&>(*frame.after);
    const GridSize size = grid.size;
    paintTray(painter, grid, theme);
    const std::vector<int> origins = before.board.cellsByTile();
    const std::vector<int> homes = after.setup->goal.cellsByTile();
    const bool showsShares =
        !after.shares.empty() && grid.pitch() >= std::max(40.0, theme.smallestText * 2.2);
    if (const int blank = after.board.blank(); showsShares && after.shares[blank] > 0)
        paintShare(painter, grid.rectOf(blank), after.shares[blank], theme.text, theme);
    // Tiles that move are drawn last, over those that stay.
    for (const bool moving : {false, true}) {
        for (int cell = 0; cell < size.cells(); ++cell) {
            const Tile tile = after.board[cell];
            const bool isHeld = held && held->spot == cell;
            if (tile == 0 || (isHeld || origins[tile] != cell) != moving)
                continue;
            QRectF rect = grid.rectOf(cell);
            rect.moveCenter(
                isHeld ? held->centre
                       : between(grid.rectOf(origins[tile]).center(), rect.center(), eased(frame.progress)));
            // A tile is solid in its goal cell, and pale anywhere else.
            const bool isHome = homes[tile] == cell;
            const QColor own = rowColour(size, homes[tile], theme);
            const bool isAccented = held ? isHeld : tile == after.slid;
            const QColor colour = isAccented ? theme.accent : isHome ? own : mixed(theme.surface, own, 0.3);
            const QColor ink = isAccented ? theme.onAccent : isHome ? theme.surface : theme.text;
            paintTile(painter, rect, tile, size.cells(), colour, ink, theme, showsShares);
            if (showsShares && after.shares[cell] > 0)
                paintShare(painter, rect, after.shares[cell], ink, theme);
        }
    }
}

void paintTilesThumbnail(QPainter& painter, const QRectF& area, const Moment& moment,
                         const std::vector<std::uint16_t>& cells, const Theme& theme)
{
    const tiles::Board& goal = dynamic_cast<const TilesMoment&>(moment).setup->goal;
    const TileGrid grid{fitted(area, QSizeF(goal.size().columns, goal.size().rows)), goal.size()};
    const QColor pale = mixed(theme.surface, theme.primary, 0.22);
    const double gap = grid.pitch() > 5 ? std::max(1.0, std::round(grid.pitch() * 0.05)) : 0;
    // A number fills its tile, if that is what it takes to be legible.
    const double tightest = grid.pitch() / (tileToText(grid.size.cells()) * 0.89);
    const double textSize = std::min(theme.legible(tightest * 0.8), tightest);
    setTextSize(painter, textSize);
    for (int cell = 0; cell < grid.size.cells(); ++cell) {
        if (cells[cell] == 0)
            continue;
        const bool isHome = cells[cell] == goal[cell];
        const QRectF rect = grid.rectOf(cell).adjusted(0, 0, -gap, -gap);
        painter.fillRect(rect, isHome ? theme.primary : pale);
        if (textSize >= 6)
            drawLabel(painter, rect.center(), QString::number(cells[cell]),
                      isHome ? theme.surface : theme.text);
    }
}

} // namespace puzzlescope::ui
