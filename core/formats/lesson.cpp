#include "core/formats/lesson.h"

#include "core/formats/note_markup.h"

namespace puzzlescope {

bool Chapter::canAsk() const
{
    return run.mode->asksQuestions ||
           (run.mode->showsAll && !run.attempt && (run.view == View::Search || !run.problem->searches()));
}

bool Chapter::operator==(const Chapter& other) const
{
    const auto said = [](const Chapter& chapter) {
        const Scene& own = chapter.run;
        return std::tuple(
            std::tie(chapter.title, chapter.layout, chapter.choices, chapter.notes, own.mode, own.view,
                     own.racers, own.breakpoints),
            own.problem->puzzle().persisted(Option::Persistence::Scenes, own.problem->settings()),
            own.attempt ? own.attempt->hash() : 0, own.played ? own.played->hash() : 0);
    };
    return said(*this) == said(other);
}

Cursor Lesson::within(Cursor cursor) const
{
    const std::size_t chapter = std::min(cursor.chapter, chapters.size() - 1);
    return {chapter, std::min(cursor.note, chapters[chapter].notes.size() - 1)};
}

std::optional<Cursor> Lesson::beside(Cursor cursor, int direction) const
{
    const auto [chapter, note] = cursor;
    if (direction > 0 ? note + 1 < chapters[chapter].notes.size() : note > 0)
        return Cursor{chapter, note + direction};
    if (direction > 0 ? chapter + 1 < chapters.size() : chapter > 0)
        return within({chapter + direction, direction > 0 ? 0 : SIZE_MAX});
    return std::nullopt;
}

std::vector<Cursor> Lesson::cursors() const
{
    std::vector<Cursor> all;
    for (std::optional<Cursor> cursor = Cursor(); cursor; cursor = beside(*cursor, 1))
        all.push_back(*cursor);
    return all;
}

Chapter chapterOf(const Scene& scene)
{
    Chapter chapter{.run = ownPart({.problem = scene.problem,
                                    .attempt = scene.attempt,
                                    .view = scene.view,
                                    .mode = scene.mode,
                                    .played = scene.played,
                                    .racers = scene.racers,
                                    .breakpoints = scene.breakpoints})};
    for (const auto& [step, text] : scene.bookmarks)
        chapter.notes.push_back({{step}, literalNote(text)});
    if (chapter.notes.empty())
        chapter.notes.push_back({scene.place});
    return chapter;
}

Scene stageAt(const Lesson& lesson, Cursor cursor)
{
    const Chapter& chapter = lesson.chapters.at(cursor.chapter);
    Scene scene = chapter.run;
    scene.place = lesson.noteAt(cursor).place;
    if (chapter.asksAt(lesson.noteAt(cursor)))
        scene.mode = &predictMode;
    return scene;
}

Scene sceneOf(LessonPtr lesson)
{
    Scene scene = stageAt(*lesson, {});
    scene.lesson = std::move(lesson);
    return scene;
}

std::size_t noteFollowing(const std::vector<Note>& notes, std::size_t note, Place place)
{
    while (note > 0 && notes[note].place > place)
        --note;
    // The lecture does not advance to a note at an earlier place, nor past the first of several notes at this
    // place.
    while (note + 1 < notes.size() && notes[note].place < place && notes[note + 1].place <= place &&
           notes[note + 1].place >= notes[note].place)
        ++note;
    return note;
}

} // namespace puzzlescope
