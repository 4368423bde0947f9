#include "ui/shell/stage.h"

#include "ui/registry.h"
#include "ui/shell/drawing.h"
#include "ui/shell/wording.h"

#include <QFocusEvent>

namespace puzzlescope::ui {

Stage::Stage(Workbench& workbench) : m_workbench(workbench)
{
    setObjectName("stage");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&workbench.playback(), &Playback::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&workbench.timeline(), &Timeline::momentChanged, this, &Stage::describePosition);
    connect(&workbench.playback(), &Playback::stateChanged, this, &Stage::describePosition);
    describePosition();
}

void Stage::describePosition()
{
    // Before Qt 6.8 this is how the narration is heard: readers speak the focused widget's new description.
    const Moment& moment = *m_workbench.timeline().moment();
    if (!m_workbench.playback().isPlaying() && m_workbench.mode() != Mode::Race)
        setAccessibleDescription(
            translated(sentences(m_workbench.mode() == Mode::Predict ? Message() : moment.narration,
                                 findPuzzleUi(m_workbench.puzzle()).handling->describe(moment))));
}

void Stage::focusInEvent(QFocusEvent* event)
{
    m_reachedByKey = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

QRectF Stage::area() const
{
    return QRectF(rect()).adjusted(8, 4, -8, -4);
}

void Stage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFrame(painter, Theme::current());
    if (m_reachedByKey && hasFocus())
        drawFocusRing(painter, rect(), Theme::current());
}

} // namespace puzzlescope::ui
