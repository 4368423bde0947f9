#pragma once

#include "core/knight/rules.h"

#include <QRectF>

namespace puzzlescope::ui {

/// Where a chessboard's squares lie in an area, with rank 1 at the bottom.
class BoardGeometry {
public:
    /// `window` is the part of the board to magnify, in a square from 0 to 1.
    BoardGeometry(const QRectF& area, GridSize size, const QRectF& window = {0, 0, 1, 1});

    GridSize size() const { return m_size; }
    /// The whole board before any magnifying.
    const QRectF& home() const { return m_home; }
    /// The part of the board that is inside the area.
    const QRectF& visible() const { return m_visible; }
    double pitch() const { return m_pitch; }

    QRectF rectOf(int column, int row) const;
    QRectF rectOf(knight::Square square) const
    {
        return rectOf(m_size.columnOf(square), m_size.rowOf(square));
    }
    QPointF centreOf(knight::Square square) const { return rectOf(square).center(); }
    /// columnAt() and rowAt() give the nearest column or row.
    int columnAt(double x) const;
    int rowAt(double y) const;
    std::optional<knight::Square> squareAt(QPointF point) const;

    /// Calls `visit(square)` for the squares in view, and for `margin` more on each side.
    template <class Visit>
    void forEachVisible(int margin, Visit visit) const
    {
        const int lastColumn = std::min(columnAt(m_visible.right()) + margin, m_size.columns - 1);
        const int lastRow = std::min(rowAt(m_visible.top()) + margin, m_size.rows - 1);
        for (int row = std::max(rowAt(m_visible.bottom()) - margin, 0); row <= lastRow; ++row) {
            for (int column = std::max(columnAt(m_visible.left()) - margin, 0); column <= lastColumn;
                 ++column)
                visit(m_size.cellAt(column, row));
        }
    }

private:
    GridSize m_size;
    QRectF m_home;
    QRectF m_board;
    QRectF m_visible;
    double m_pitch;
};

} // namespace puzzlescope::ui
