#include "ui/shell/stage.h"

namespace puzzlescope::ui {

Stage::Stage(Workbench& workbench) : m_workbench(workbench)
{
    setObjectName("stage");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&workbench.playback(), &Playback::frameChanged, this, qOverload<>(&QWidget::update));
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
}

} // namespace puzzlescope::ui
