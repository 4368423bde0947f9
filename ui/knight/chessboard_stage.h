#pragma once

#include "ui/kit/pan_zoom.h"
#include "ui/knight/board_geometry.h"
#include "ui/state/setups.h"
#include "ui/views/stage.h"

namespace puzzlescope::ui {

/// A click chooses the start square. Large boards pan and zoom.
class ChessboardStage : public Stage {
    Q_OBJECT

public:
    ChessboardStage(CurrentRun& run, Setups& setups);

    BoardGeometry geometry() const;

protected:
    void paintFrame(QPainter& painter, const Theme& theme) override;

private:
    GridSize boardSize() const;
    void fitBoard();

    Setups& m_setups;
    PanZoom m_view;
    GridSize m_fittedSize;
};

} // namespace puzzlescope::ui
