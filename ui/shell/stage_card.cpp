#include "ui/shell/stage_card.h"

#include "ui/shell/caption.h"
#include "ui/shell/notice_bar.h"
#include "ui/teach/lesson_bar.h"

#include <QVBoxLayout>

namespace puzzlescope::ui {

StageCard::StageCard(Workbench& workbench, const RunActions& actions)
    : m_workbench(workbench), m_column(new QVBoxLayout(this)), m_lesson(new LessonBar(workbench, actions)),
      m_notice(new NoticeBar(workbench)), m_caption(new Caption(workbench.timeline()))
{
    m_column->setContentsMargins(8, 8, 8, 8);
    m_column->setSpacing(2);
    for (QWidget* part : QWidgetList{m_lesson, m_notice, m_caption})
        m_column->addWidget(part);
}

void StageCard::setStage(Stage* stage)
{
    delete std::exchange(m_stage, stage);
    m_column->insertWidget(m_column->indexOf(m_caption), m_stage, 1);
    // Left to the layout, it would still be hidden when a new window chooses where the focus goes.
    m_stage->show();
    m_caption->setDiscreet(m_workbench.mode() == Mode::Predict);
    m_caption->setVisible(m_workbench.mode() != Mode::Race);
}

void StageCard::setTextScale(double scale)
{
    m_lesson->setTextScale(scale);
    m_notice->setTextScale(scale);
    m_caption->setTextScale(scale);
}

} // namespace puzzlescope::ui
