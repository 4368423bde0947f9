#include "ui/teach/mode_card.h"

#include "ui/shell/wording.h"

#include <QLabel>
#include <QVBoxLayout>

namespace puzzlescope::ui {

ModeCard::ModeCard(Workbench& workbench, const QString& title)
    : m_workbench(workbench), m_puzzle(&workbench.puzzle()), m_mode(workbench.mode()),
      m_column(new QVBoxLayout(this)), m_feedback(plainLabel())
{
    setObjectName("modeCard");
    setAccessibleName(title);
    setMinimumWidth(250);
    m_column->setContentsMargins(14, 12, 14, 12);
    m_column->setSpacing(8);
    m_column->addWidget(plainLabel(title, "heading"));
    m_feedback->setObjectName("feedback");
    m_feedback->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    scaleFont(*m_feedback, 1.2);
}

void ModeCard::say(const QString& text, const char* role)
{
    showAs(*m_feedback, text, role);
    announce(*m_feedback, text);
}

} // namespace puzzlescope::ui
