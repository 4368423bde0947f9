#include "ui/state/lesson_edits.h"

namespace puzzlescope::ui {

void LessonEdits::begin(const std::string& title, Chapter first)
{
    takeNotes(Page(m_session.userWork().current()));
    m_history.clear();
    m_session.userWork().setLesson(std::make_shared<const Lesson>(Lesson{title, {std::move(first)}}), true);
    lessonPlayer().setCursor({});
    lessonPlayer().goTo({});
}

bool LessonEdits::isHistoryCurrent() const
{
    const LessonPtr& open = lessonPlayer().lesson();
    return open && !m_history.empty() &&
           (m_history[m_now].lesson == open || *m_history[m_now].lesson == *open);
}

Bookmarks LessonEdits::notesNowOn(const Page& page) const
{
    const PagePtr shown = m_session.userWork().showing(page.run);
    return shown ? shown->scene.bookmarks : Bookmarks();
}

/// Removes from a run the bookmarks that have moved into a chapter. Any that were written or changed since
/// then stay.
void LessonEdits::takeNotes(const Page& page)
{
    Bookmarks notes = notesNowOn(page);
    std::erase_if(notes,
                  [&](const auto& note) { return std::ranges::count(page.scene.bookmarks, note) > 0; });
    m_session.userWork().setNotes(page, std::move(notes));
}

/// Gives a run back the bookmarks that a chapter took. Where a step has a newer bookmark, the two are joined.
void LessonEdits::giveNotesBack(const Page& page)
{
    Bookmarks notes = notesNowOn(page);
    for (const auto& [step, text] : page.scene.bookmarks) {
        if (const auto [note, isNew] = notes.emplace(step, text);
            note->second.find(text) == std::string::npos)
            note->second = text + ' ' + note->second;
    }
    m_session.userWork().setNotes(page, std::move(notes));
}

void LessonEdits::commit(Lesson lesson, Cursor cursor, std::string_view field)
{
    if (lesson == *lessonPlayer().lesson())
        return;
    if (!isHistoryCurrent()) {
        m_history = {{lessonPlayer().lesson()}};
        m_now = 0;
        m_lastField.clear();
    }
    const bool goesOn = !field.empty() && field == m_lastField && m_history[m_now].cursor == cursor;
    m_lastField = field;
    if (!goesOn)
        m_history[m_now++].cursor = lessonPlayer().cursor();
    m_history.resize(m_now);
    // Typing that ends where it began leaves nothing to undo.
    if (lesson == *m_history.back().lesson) {
        --m_now;
        m_lastField.clear();
        return show({m_history.back().lesson, cursor}, false);
    }
    m_history.push_back({std::make_shared<const Lesson>(std::move(lesson)), cursor});
    show(m_history.back(), field.empty());
}

void LessonEdits::show(const Version& version, bool goesThere)
{
    m_session.userWork().setLesson(version.lesson, false);
    lessonPlayer().setCursor(version.cursor);
    if (goesThere)
        m_session.showRun(stageAt(*version.lesson, lessonPlayer().cursor()));
}

void LessonEdits::change(const Change& perform, std::string_view field)
{
    Lesson lesson = *lessonPlayer().lesson();
    const Cursor cursor = lessonPlayer().cursor();
    perform(lesson, lesson.chapters[cursor.chapter], lesson.chapters[cursor.chapter].notes[cursor.note]);
    commit(std::move(lesson), cursor, field);
}

void LessonEdits::addChapter(Chapter chapter)
{
    const Page page = m_session.userWork().current();
    takeNotes(page);
    Lesson lesson = *lessonPlayer().lesson();
    const std::size_t index = lessonPlayer().cursor().chapter + 1;
    lesson.chapters.insert(lesson.chapters.begin() + static_cast<std::ptrdiff_t>(index), std::move(chapter));
    commit(std::move(lesson), {index});
    if (page.hasNotes())
        m_history.back().takenFrom = page;
}

void LessonEdits::addNote()
{
    Lesson lesson = *lessonPlayer().lesson();
    Cursor cursor = lessonPlayer().cursor();
    std::vector<Note>& notes = lesson.chapters[cursor.chapter].notes;
    const Place place = m_session.run().timeline().place();
    takeGame(lesson.chapters[cursor.chapter]);
    // A blank note at this place is used, rather than adding another.
    if (notes[cursor.note] == Note{place})
        return commit(std::move(lesson), cursor);
    // A question holds the cursor back while the run goes on.
    cursor.note = noteFollowing(notes, cursor.note, place);
    cursor.note += notes[cursor.note].place <= place ? 1 : 0;
    notes.insert(notes.begin() + static_cast<std::ptrdiff_t>(cursor.note), {place});
    commit(std::move(lesson), cursor);
}

void LessonEdits::moveNoteHere()
{
    change([this](Lesson&, Chapter& chapter, Note& note) {
        takeGame(chapter);
        note.place = m_session.run().timeline().place();
    });
}

/// Copies the moves on the stage into a chapter in Play, since its notes are about them.
void LessonEdits::takeGame(Chapter& chapter) const
{
    if (const Page& page = m_session.userWork().current();
        chapter.run.mode->takesMoves && page.movesMade() > 0)
        chapter.run.played = page.scene.played;
}

bool LessonEdits::canMove(Part part, int direction) const
{
    const auto [chapter, note] = lessonPlayer().cursor();
    const std::vector<Chapter>& chapters = lessonPlayer().lesson()->chapters;
    const std::size_t index = part == Part::Chapter ? chapter : note;
    return direction < 0
               ? index > 0
               : index + 1 < (part == Part::Chapter ? chapters.size() : chapters[chapter].notes.size());
}

void LessonEdits::move(Part part, int direction)
{
    Lesson lesson = *lessonPlayer().lesson();
    Cursor cursor = lessonPlayer().cursor();
    const auto shift = [direction](auto& list, std::size_t& index) {
        std::swap(list[index], list[index + direction]);
        index += direction;
    };
    if (part == Part::Chapter)
        shift(lesson.chapters, cursor.chapter);
    else
        shift(lesson.chapters[cursor.chapter].notes, cursor.note);
    commit(std::move(lesson), cursor);
}

void LessonEdits::remove(Part part)
{
    Lesson lesson = *lessonPlayer().lesson();
    const auto [chapter, note] = lessonPlayer().cursor();
    const auto erase = [](auto& list, std::size_t index) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    };
    if (part == Part::Chapter)
        erase(lesson.chapters, chapter);
    else
        erase(lesson.chapters[chapter].notes, note);
    const Cursor cursor = lesson.within({chapter, part == Part::Chapter ? 0 : note});
    commit(std::move(lesson), cursor);
}

bool LessonEdits::canUndoOrRedo(int direction) const
{
    return isHistoryCurrent() && (direction < 0 ? m_now > 0 : m_now + 1 < m_history.size());
}

void LessonEdits::undoOrRedo(int direction)
{
    const std::optional<Page> page = m_history[direction < 0 ? m_now : m_now + 1].takenFrom;
    m_now += direction;
    m_lastField.clear();
    if (page && direction > 0)
        takeNotes(*page);
    const bool givesBack = page && direction < 0;
    show(m_history[m_now], !givesBack);
    // The stage shows the bookmarks that have come back, and not the chapter before.
    if (givesBack) {
        giveNotesBack(*page);
        m_session.showRun(Scene(m_session.userWork().showing(page->run)->scene));
    }
}

} // namespace puzzlescope::ui
