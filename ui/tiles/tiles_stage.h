#pragma once

#include "ui/state/setups.h"
#include "ui/tiles/tiles_painter.h"
#include "ui/views/stage.h"

namespace puzzlescope::ui {

/// Dragging one cell onto another swaps them, on the board or on its goal.
class TilesStage : public Stage {
    Q_OBJECT

public:
    TilesStage(CurrentRun& run, Setups& setups);

    TilesGeometry geometry() const { return {area(), shown().board.size()}; }

protected:
    void paintFrame(QPainter& painter, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        bool onGoal;
        int cell;
        QPointF position;
    };

    const tiles::TilesMoment& shown() const
    {
        return dynamic_cast<const tiles::TilesMoment&>(*frame().after);
    }
    TileGrid draggedGrid() const { return m_drag->onGoal ? geometry().goal : geometry().board; }
    const tiles::Board& draggedBoard() const { return m_drag->onGoal ? shown().setup->goal : shown().board; }

    Setups& m_setups;
    std::optional<Drag> m_drag;
};

} // namespace puzzlescope::ui
