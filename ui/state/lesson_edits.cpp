#include "ui/state/lesson_edits.h"

namespace puzzlescope::ui {

void LessonEdits::begin(const std::string& title, Chapter first)
{
    m_session.notebook().removeNotes();
    m_session.notebook().setLesson(std::make_shared<const Lesson>(Lesson{title, {std::move(first)}}), true);
    lecture().setCursor({});
    lecture().goTo({});
}

void LessonEdits::commit(Lesson lesson, Cursor cursor, std::string_view field)
{
    if (lesson == *lecture().lesson())
        return;
    if (!isHistoryCurrent()) {
        m_history = {{lecture().lesson()}};
        m_now = 0;
        m_lastField.clear();
    }
    const bool goesOn = !field.empty() && field == m_lastField && m_history[m_now].cursor == cursor;
    m_lastField = field;
    if (!goesOn)
        m_history[m_now++].cursor = lecture().cursor();
    m_history.resize(m_now);
    m_history.push_back({std::make_shared<const Lesson>(std::move(lesson)), cursor});
    show(m_history.back(), field.empty());
}

void LessonEdits::show(const Version& version, bool goesThere)
{
    m_session.notebook().setLesson(version.lesson, false);
    lecture().setCursor(version.cursor);
    if (goesThere)
        m_session.showRun(stageAt(*version.lesson, lecture().cursor()));
}

void LessonEdits::change(const Change& perform, std::string_view field)
{
    Lesson lesson = *lecture().lesson();
    const Cursor cursor = lecture().cursor();
    perform(lesson, lesson.chapters[cursor.chapter], lesson.chapters[cursor.chapter].notes[cursor.note]);
    commit(std::move(lesson), cursor, field);
}

void LessonEdits::addChapter(Chapter chapter)
{
    m_session.notebook().removeNotes();
    Lesson lesson = *lecture().lesson();
    const std::size_t index = lecture().cursor().chapter + 1;
    lesson.chapters.insert(lesson.chapters.begin() + static_cast<std::ptrdiff_t>(index), std::move(chapter));
    commit(std::move(lesson), {index});
}

void LessonEdits::addNote()
{
    Lesson lesson = *lecture().lesson();
    Cursor cursor = lecture().cursor();
    std::vector<Note>& notes = lesson.chapters[cursor.chapter].notes;
    const Place place = m_session.run().timeline().place();
    takeGame(lesson.chapters[cursor.chapter]);
    // One that has not been written yet is used instead.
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

/// In Play, a note is about the moves that have been made.
void LessonEdits::takeGame(Chapter& chapter) const
{
    if (const Page& page = m_session.notebook().current(); chapter.run.mode == "play" && page.movesMade() > 0)
        chapter.run.played = page.scene.played;
}

bool LessonEdits::canMove(Part part, int direction) const
{
    const auto [chapter, note] = lecture().cursor();
    const std::vector<Chapter>& chapters = lecture().lesson()->chapters;
    const std::size_t index = part == Part::Chapter ? chapter : note;
    return direction < 0
               ? index > 0
               : index + 1 < (part == Part::Chapter ? chapters.size() : chapters[chapter].notes.size());
}

void LessonEdits::move(Part part, int direction)
{
    Lesson lesson = *lecture().lesson();
    Cursor cursor = lecture().cursor();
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
    Lesson lesson = *lecture().lesson();
    const auto [chapter, note] = lecture().cursor();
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

bool LessonEdits::canTravel(int direction) const
{
    return isHistoryCurrent() && (direction < 0 ? m_now > 0 : m_now + 1 < m_history.size());
}

void LessonEdits::travel(int direction)
{
    m_now += direction;
    m_lastField.clear();
    show(m_history[m_now], true);
}

} // namespace puzzlescope::ui
