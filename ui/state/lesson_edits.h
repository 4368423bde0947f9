#pragma once

#include "ui/state/session.h"

namespace puzzlescope::ui {

/// Changes the open lesson at its current note, with one history of undo and redo. The history
/// includes the bookmarks that a new chapter takes from its run.
class LessonEdits {
public:
    enum class Part { Chapter, Note };
    using Change = std::function<void(Lesson&, Chapter&, Note&)>;

    explicit LessonEdits(Session& session) : m_session(session) {}

    /// Opens a new lesson. The run's bookmarks move into it.
    void begin(const std::string& title, Chapter first);
    /// Edits the lesson, its current chapter or its current note. Changes in a row that name the same `field`
    /// of one note are undone together.
    void change(const Change& perform, std::string_view field = {});
    /// Adds a chapter after the current one. The run's bookmarks move into it.
    void addChapter(Chapter chapter);
    /// Adds a note at the place on the stage, which must be showing the chapter.
    void addNote();
    void moveNoteHere();
    bool canMove(Part part, int direction) const;
    void move(Part part, int direction);
    /// A lesson keeps one chapter, and a chapter one note.
    bool canRemove(Part part) const { return canMove(part, 1) || canMove(part, -1); }
    void remove(Part part);

    /// The direction is -1 for undo, and 1 for redo.
    bool canUndoOrRedo(int direction) const;
    void undoOrRedo(int direction);

private:
    struct Version {
        LessonPtr lesson;
        Cursor cursor;
        /// The page whose bookmarks moved into the lesson to make this version, as it was before.
        std::optional<Page> takenFrom;
    };

    LessonPlayer& lessonPlayer() const { return m_session.lessonPlayer(); }
    bool isHistoryCurrent() const;
    Bookmarks notesNowOn(const Page& page) const;
    void takeNotes(const Page& page);
    void giveNotesBack(const Page& page);
    void takeGame(Chapter& chapter) const;
    void commit(Lesson lesson, Cursor cursor, std::string_view field = {});
    void show(const Version& version, bool goesThere);

    Session& m_session;
    std::vector<Version> m_history;
    std::size_t m_now = 0;
    std::string m_lastField;
};

} // namespace puzzlescope::ui
