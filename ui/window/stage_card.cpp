#include "ui/window/stage_card.h"

#include "ui/controls/notice_bar.h"
#include "ui/lessons/lesson_bar.h"
#include "ui/panels/tool_panel.h"
#include "ui/views/caption.h"

#include <QDockWidget>
#include <QVBoxLayout>

namespace puzzlescope::ui {

StageCard::StageCard(Session& session, RunActions& actions)
    : m_session(session), m_column(new QVBoxLayout(this)), m_lesson(new LessonBar(session, actions)),
      m_notice(new NoticeBar(session)), m_caption(new Caption(session.run()))
{
    m_column->setContentsMargins(8, 8, 8, 8);
    m_column->setSpacing(2);
    setMinimumSize(180, 120);
    for (QWidget* part : QWidgetList{m_lesson, m_notice, m_caption})
        m_column->addWidget(part);
}

void StageCard::setCentre(QWidget* centre)
{
    const QWidget* const before = std::exchange(m_centre, centre);
    if (before == centre)
        return;
    m_session.run().turns().setLead(centre);
    m_column->insertWidget(m_column->indexOf(m_caption), centre, 1);
    // If showing it were left to the layout, the widget would still be hidden when a new window chooses where
    // the focus goes.
    centre->show();
    if (before)
        focusCentre();
    // A tool's picture is not of the run that the narration tells.
    const bool isTool = qobject_cast<ToolPanel*>(centre) != nullptr;
    m_caption->setVisible(m_session.run().plan().narration != RunPlan::Narration::None && !isTool);
    m_caption->setCompact(qobject_cast<Panel*>(centre) != nullptr);
}

void StageCard::focusCentre()
{
    // A dock keeps the focus, since the lesson's editor and the marks change the stage as they are used.
    const QWidget* part = window()->focusWidget();
    while (part && !qobject_cast<const QDockWidget*>(part))
        part = part->parentWidget();
    if (!part)
        m_centre->setFocus();
}

void StageCard::setTextScale(double scale)
{
    m_lesson->setTextScale(scale);
    m_notice->setTextScale(scale);
    m_caption->setTextScale(scale);
}

} // namespace puzzlescope::ui
