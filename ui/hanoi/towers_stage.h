#pragma once

#include "ui/shell/stage.h"

namespace puzzlescope::ui {

class TowersStage : public Stage {
    Q_OBJECT

public:
    explicit TowersStage(Workbench& workbench);

protected:
    void paintFrame(QPainter& painter, const Theme& theme) override;
};

} // namespace puzzlescope::ui
