#pragma once

#include "ui/knight/board_geometry.h"
#include "ui/shell/pan_zoom.h"
#include "ui/shell/stage.h"

namespace puzzlescope::ui {

/// A click chooses the start square. Large boards pan and zoom.
class ChessboardStage : public Stage {
    Q_OBJECT

public:
    explicit ChessboardStage(Workbench& workbench);

    BoardGeometry geometry() const;

protected:
    void paintFrame(QPainter& painter, const Theme& theme) override;

private:
    GridSize boardSize() const;
    void fitBoard();

    PanZoom m_view;
    GridSize m_fittedSize;
};

} // namespace puzzlescope::ui
