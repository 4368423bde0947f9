#include "ui/hanoi/towers_stage.h"

#include "ui/hanoi/hanoi_edits.h"

#include <QMouseEvent>

namespace puzzlescope::ui {

TowersStage::TowersStage(CurrentRun& run, Setups& setups) : Stage(run), m_setups(setups)
{
    setAccessibleName(tr("Towers"));
    setToolTip(tr("Drag any disk to another peg to arrange the start. With Shift, it arranges the goal."));
    connect(&run.timeline(), &Timeline::loaded, this, [this] { m_drag.reset(); });
}

TowersGeometry TowersStage::geometry(bool ofGoal) const
{
    const hanoi::Setup& setup = *shown().setup;
    const TowerAreas areas(area(), setup);
    return ofGoal ? TowersGeometry(areas.goal, setup.pegs(), setup.disks())
                  : TowersGeometry(areas.towers, setup.pegs(), setup.disks(), Theme::current());
}

void TowersStage::paintFrame(QPainter& painter, const Theme& theme)
{
    paintTowers(painter, area(), frame(), theme);
    if (!m_drag)
        return;
    QRectF rect = geometry(m_drag->inGoalPicture).diskRect(m_drag->disk, 0, 0);
    rect.moveCenter(m_drag->position);
    paintDisk(painter, rect, m_drag->disk, theme.accent, theme.onAccent, theme.smallestText);
}

void TowersStage::mousePressEvent(QMouseEvent* event)
{
    const hanoi::Setup& setup = *shown().setup;
    const bool inGoal = TowerAreas(area(), setup).goal.contains(event->position());
    for (hanoi::Disk disk = 1; disk <= setup.disks() && event->button() == Qt::LeftButton; ++disk) {
        if (!geometry(inGoal)
                 .diskRect(disk, inGoal ? setup.goal : shown().position)
                 .adjusted(0, -1, 0, 1)
                 .contains(event->position()))
            continue;
        if (!m_setups.admitsPointer())
            return;
        run().playback().pause();
        m_drag = {disk, inGoal, inGoal || event->modifiers().testFlag(Qt::ShiftModifier), event->position()};
        return update();
    }
}

void TowersStage::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        m_drag->position = event->position();
        update();
    }
}

void TowersStage::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    update();
    const hanoi::Setup& setup = *shown().setup;
    hanoi::Position arranged = drag.arrangesGoal ? setup.goal : shown().position;
    const hanoi::Peg peg = geometry(drag.inGoalPicture).pegNear(event->position().x());
    if (peg == arranged.pegOf(drag.disk))
        return;
    arranged.put(drag.disk, peg);
    enterPositions(m_setups, positionText(drag.arrangesGoal ? setup.start : arranged),
                   positionText(drag.arrangesGoal ? arranged : setup.goal));
}

} // namespace puzzlescope::ui
