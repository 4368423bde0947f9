#include "ui/knight/board_geometry.h"

#include "ui/kit/drawing.h"

#include <cmath>

namespace puzzlescope::ui {

BoardGeometry::BoardGeometry(const QRectF& area, GridSize size, const QRectF& window)
    : m_size(size), m_home(fitted(area, QSizeF(size.columns, size.rows))),
      m_pitch(m_home.width() / size.columns / window.width())
{
    const QSizeF whole(m_pitch * size.columns, m_pitch * size.rows);
    m_board = {m_home.topLeft() - QPointF(window.left() * whole.width(), window.top() * whole.height()),
               whole};
    m_visible = m_board & area;
}

QRectF BoardGeometry::rectOf(int column, int row) const
{
    return {m_board.left() + column * m_pitch, m_board.bottom() - (row + 1) * m_pitch, m_pitch, m_pitch};
}

int BoardGeometry::columnAt(double x) const
{
    return static_cast<int>(std::clamp((x - m_board.left()) / m_pitch, 0.0, m_size.columns - 1.0));
}

int BoardGeometry::rowAt(double y) const
{
    return static_cast<int>(std::clamp((m_board.bottom() - y) / m_pitch, 0.0, m_size.rows - 1.0));
}

std::optional<knight::Square> BoardGeometry::squareAt(QPointF point) const
{
    if (!m_visible.contains(point))
        return std::nullopt;
    return m_size.cellAt(columnAt(point.x()), rowAt(point.y()));
}

} // namespace puzzlescope::ui
