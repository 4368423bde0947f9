#pragma once

#include "ui/state/user_work_store.h"

namespace puzzlescope::ui {

class Session;

/// Where the open lesson has got to. It puts each note's run on the stage, and follows the run from note to
/// note. The lesson stays open while the stage shows something else.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    explicit LessonPlayer(Session& session);

    /// The open lesson, or null.
    const LessonPtr& lesson() const { return m_lesson; }
    Cursor cursor() const { return m_lesson ? m_lesson->within(m_cursor) : Cursor(); }
    /// The current chapter, or null unless its run is on the stage.
    const Chapter* chapter() const { return m_isOnStage ? &m_lesson->chapters[cursor().chapter] : nullptr; }
    /// The current note, or null unless its chapter is on the stage and the run has reached it.
    const Note* note() const;
    /// The run's bookmarks, with the chapter's notes among them.
    const Bookmarks& timelineNotes() const;

    void goTo(Cursor target);
    /// Goes to the next or the previous note or, from another set-up, back to the current one.
    void goToAdjacentNote(int direction);
    /// Does what a clicker's button does: goes a step or a line towards the next note, or straight to it if
    /// it is far. The chapter must be on the stage.
    void turnPage(int direction, bool byLine);
    /// Makes a note the current one, and leaves the stage as it is.
    void setCursor(Cursor target);

signals:
    void changed();

private:
    void refresh();
    /// Whether the moves on the stage are a student's, and not those that the chapter's notes are about.
    bool isOtherGame() const;
    void follow();
    void applyMode(const Note& left);

    Session& m_session;
    LessonPtr m_lesson;
    Cursor m_cursor;
    Place m_followed;
    bool m_isOnStage = false;
    Bookmarks m_timelineNotes;
};

} // namespace puzzlescope::ui
