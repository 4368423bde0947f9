#pragma once

#include "ui/kit/card.h"
#include "ui/panels/controls/run_actions.h"
#include "ui/views/stage.h"

#include <QPointer>

class QVBoxLayout;

namespace puzzlescope::ui {

class Caption;
class LessonBar;
class NoticeBar;

/// The stage, with the lesson and the notice above it and the narration below.
class StageCard : public Card {
public:
    StageCard(Session& session, const RunActions& actions);

    /// Null between one puzzle or mode and the next.
    Stage* stage() const { return m_stage; }
    void setStage(Stage* stage);
    void setTextScale(double scale);

private:
    Session& m_session;
    QVBoxLayout* m_column;
    LessonBar* m_lesson;
    NoticeBar* m_notice;
    Caption* m_caption;
    QPointer<Stage> m_stage;
};

} // namespace puzzlescope::ui
