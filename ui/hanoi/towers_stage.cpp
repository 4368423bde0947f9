#include "ui/hanoi/towers_stage.h"

#include "ui/hanoi/towers_painter.h"

namespace puzzlescope::ui {

TowersStage::TowersStage(Workbench& workbench) : Stage(workbench)
{
    setAccessibleName(tr("Towers"));
}

void TowersStage::paintFrame(QPainter& painter, const Theme& theme)
{
    paintTowers(painter, area(), frame(), theme);
}

} // namespace puzzlescope::ui
