#pragma once

#include "ui/shell/card.h"
#include "ui/shell/run_actions.h"
#include "ui/shell/stage.h"

class QVBoxLayout;

namespace puzzlescope::ui {

class Caption;
class LessonBar;
class NoticeBar;

/// The stage, with the lesson and the notice above it and the narration below.
class StageCard : public Card {
public:
    StageCard(Workbench& workbench, const RunActions& actions);

    Stage* stage() const { return m_stage; }
    NoticeBar* notice() const { return m_notice; }
    /// Deletes the one before.
    void setStage(Stage* stage);
    void setTextScale(double scale);

private:
    Workbench& m_workbench;
    QVBoxLayout* m_column;
    LessonBar* m_lesson;
    NoticeBar* m_notice;
    Caption* m_caption;
    Stage* m_stage = nullptr;
};

} // namespace puzzlescope::ui
