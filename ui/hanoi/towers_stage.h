#pragma once

#include "ui/hanoi/towers_painter.h"
#include "ui/state/setups.h"
#include "ui/views/stage.h"

namespace puzzlescope::ui {

/// Dragging any disk to another peg arranges the start or, in the goal's picture or with Shift, the goal.
class TowersStage : public Stage {
    Q_OBJECT

public:
    TowersStage(CurrentRun& run, Setups& setups);

    TowersGeometry geometry(bool ofGoal) const;

protected:
    void paintFrame(QPainter& painter, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        hanoi::Disk disk;
        bool inGoalPicture;
        bool arrangesGoal;
        QPointF position;
    };

    const hanoi::HanoiMoment& shown() const
    {
        return dynamic_cast<const hanoi::HanoiMoment&>(*frame().after);
    }

    Setups& m_setups;
    std::optional<Drag> m_drag;
};

} // namespace puzzlescope::ui
