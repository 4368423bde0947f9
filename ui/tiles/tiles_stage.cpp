#include "ui/tiles/tiles_stage.h"

#include "ui/tiles/tiles_edits.h"

#include <QMouseEvent>

namespace puzzlescope::ui {

TilesStage::TilesStage(CurrentRun& run, Setups& setups) : Stage(run), m_setups(setups)
{
    setAccessibleName(tr("Sliding tiles"));
    setToolTip(tr("Drag a tile onto another cell to swap them, here or in the goal. Ctrl+V pastes a board."));
    setCursor(Qt::OpenHandCursor);
    connect(&run.timeline(), &Timeline::loaded, this, [this] { m_drag.reset(); });
}

void TilesStage::paintFrame(QPainter& painter, const Theme& theme)
{
    paintTiles(painter, area(), frame(), theme);
    if (!m_drag)
        return;
    const TileGrid grid = draggedGrid();
    painter.setPen(QPen(theme.accentInk, 2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const int cell : {m_drag->cell, grid.cellAt(m_drag->position).value_or(m_drag->cell)})
        painter.drawRoundedRect(grid.rectOf(cell), grid.pitch() * 0.12, grid.pitch() * 0.12);
    if (const tiles::Tile tile = draggedBoard()[m_drag->cell]; tile != 0)
        paintTile(painter, squareAround(m_drag->position, grid.pitch() * 0.85), tile, grid.size.cells(),
                  theme.accent, theme.onAccent, theme);
}

void TilesStage::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const auto onGoal = geometry().goal.cellAt(event->position());
    if (const auto cell = onGoal ? onGoal : geometry().board.cellAt(event->position());
        cell && m_setups.admitsPointer()) {
        run().playback().pause();
        m_drag = {onGoal.has_value(), *cell, event->position()};
        update();
    }
}

void TilesStage::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        m_drag->position = event->position();
        update();
    }
}

void TilesStage::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    const auto target = draggedGrid().cellAt(event->position());
    tiles::Board board = draggedBoard();
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    update();
    if (!target || *target == drag.cell)
        return;
    board.swapCells(drag.cell, *target);
    if (drag.onGoal)
        m_setups.edit({{"goal", tiles::boardText(board)}});
    else
        enterStart(m_setups, tiles::boardText(board));
}

} // namespace puzzlescope::ui
