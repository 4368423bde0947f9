#include "ui/knight/path_thumbnail.h"

#include "core/knight/moment.h"
#include "ui/knight/board_geometry.h"

namespace puzzlescope::ui {

void paintPathThumbnail(QPainter& painter, const QRectF& area, const Moment& moment, const PositionCode& path,
                        const Theme& theme)
{
    const BoardGeometry board(area, dynamic_cast<const knight::KnightMoment&>(moment).setup->size);
    const double gap = board.pitch() >= 5 ? std::max(0.5, board.pitch() * 0.05) : 0;
    const QColor free = mixed(theme.surface, theme.primary, 0.16);
    const QColor visited = mixed(theme.surface, theme.primary, 0.8);
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const auto fill = [&](knight::Square square, const QColor& colour) {
        painter.fillRect(board.rectOf(square).adjusted(gap, gap, -gap, -gap), colour);
    };
    if (gap > 0) {
        board.forEachVisible(0, [&](knight::Square square) { fill(square, free); });
        for (const knight::Square square : path)
            fill(square, visited);
    } else {
        const GridSize size = board.size();
        QImage squares(size.columns, size.rows, QImage::Format_RGB32);
        squares.fill(free);
        for (const knight::Square square : path)
            squares.setPixel(size.columnOf(square), size.rows - 1 - size.rowOf(square), visited.rgb());
        painter.drawImage(board.home(), squares);
    }
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);

    const QPointF knight = board.centreOf(path.back());
    const double radius = std::max(board.pitch() * 0.55, 2.5);
    painter.setPen(QPen(theme.text, radius / 3));
    if (path.size() > 1)
        painter.drawLine(board.centreOf(path[path.size() - 2]), knight);
    fillCircle(painter, knight, radius, theme.text);
    fillCircle(painter, knight, radius * 0.72, theme.accent);
}

} // namespace puzzlescope::ui
