#pragma once

#include "ui/controls/run_actions.h"
#include "ui/kit/card.h"

#include <QPointer>

class QVBoxLayout;

namespace puzzlescope::ui {

class Caption;
class LessonBar;
class NoticeBar;

/// The stage, with the lesson and the notice above it and the narration below.
class StageCard : public Card {
public:
    StageCard(Session& session, RunActions& actions);

    /// The stage, or the panel in its place. Null between one puzzle or mode and the next.
    QWidget* centre() const { return m_centre; }
    /// Puts a widget in the stage's place. The caller removes the one that was there.
    void setCentre(QWidget* centre);
    void focusCentre();
    void setTextScale(double scale);

private:
    Session& m_session;
    QVBoxLayout* m_column;
    LessonBar* m_lesson;
    NoticeBar* m_notice;
    Caption* m_caption;
    QPointer<QWidget> m_centre;
};

} // namespace puzzlescope::ui
