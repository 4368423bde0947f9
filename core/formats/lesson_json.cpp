#include "core/formats/lesson_json.h"

#include "core/formats/run_json.h"

namespace puzzlescope {
namespace {

Chapter readChapter(const Json& object, ProgressMonitor& monitor)
{
    Chapter chapter = chapterOf(readRun(object, monitor));
    chapter.title = textField(object, "title");
    chapter.layout = textListField(object, "layout");
    requireField(chapter.layout.size() <= 3, "layout");
    requireField(!object.contains("choices") || object["choices"].is_object(), "choices");
    for (const auto& choice : jsonField(object, "choices").items()) {
        requireField(choice.value().is_string(), "choices");
        chapter.choices[choice.key()] = choice.value().get<std::string>();
    }

    const Json& notes = listField(object, "notes");
    if (!notes.empty() && !object.contains("bookmarks"))
        chapter.notes.clear();
    for (const Json& note : notes) {
        requireField(note.contains("step") && note.contains("text"), "notes");
        requireField(!note.contains("asks") || note["asks"].is_boolean(), "asks");
        chapter.notes.push_back({placeFields(note), textField(note, "text"), note.value("asks", false)});
    }
    return chapter;
}

Json chapterToJson(const Chapter& chapter, ProgressMonitor& monitor)
{
    Json object{{"title", chapter.title}};
    writeRun(chapter.run, object, monitor);
    for (const char* replacedByNotes : {"step", "line", "bookmarks"})
        object.erase(replacedByNotes);
    if (!chapter.layout.empty())
        object["layout"] = chapter.layout;
    for (const auto& [name, value] : chapter.choices)
        object["choices"][name] = value;
    for (const Note& note : chapter.notes) {
        Json fields{{"step", stepToJson(note.place.step)}};
        if (note.place.line > 0)
            fields["line"] = note.place.line;
        if (note.asks)
            fields["asks"] = true;
        fields["text"] = note.text;
        object["notes"].push_back(std::move(fields));
    }
    return object;
}

std::vector<std::string> layoutAround(const std::string& panel)
{
    if (panel.empty())
        return {};
    if (panel == "none")
        return {Chapter::stage};
    if (panel == "pseudocode" || panel == "stack")
        return {Chapter::stage, "pseudocode", "stack"};
    return {Chapter::stage, panel};
}

} // namespace

Lesson readLesson(const Json& object, ProgressMonitor& monitor)
{
    Lesson lesson{textField(object, "title")};
    for (const auto& chapter : listField(object, "chapters")) {
        try {
            lesson.chapters.push_back(readChapter(chapter, monitor));
        } catch (const UserError& error) {
            throw UserError(
                message("Scene", "Chapter %1: %2").arg(lesson.chapters.size() + 1).arg(error.cause()));
        }
    }
    requireField(!lesson.chapters.empty(), "chapters");
    return lesson;
}

void writeLesson(const Lesson& lesson, Json& object, ProgressMonitor& monitor)
{
    object["title"] = lesson.title;
    for (const Chapter& chapter : lesson.chapters)
        object["chapters"].push_back(chapterToJson(chapter, monitor));
}

void migrateLesson(const Json& object, Scene& scene)
{
    Lesson lesson;
    const auto adopt = [&](const Json& fields, Scene& run) {
        const std::string title = textField(fields, "title");
        const std::string panel = textField(fields, "panel");
        if (title.empty())
            return;
        Chapter& chapter = lesson.chapters.emplace_back(chapterOf(run));
        (lesson.title.empty() ? lesson.title : chapter.title) = title;
        chapter.layout = layoutAround(panel);
        run.bookmarks.clear();
    };
    adopt(object, scene);
    for (std::size_t index = 0; index < scene.otherRuns.size(); ++index)
        adopt(object["other_runs"][index], scene.otherRuns[index]);
    if (lesson.chapters.empty())
        return;
    scene.cursor = {0, noteFollowing(lesson.chapters.front().notes, 0, scene.place)};
    scene.lesson = std::make_shared<const Lesson>(std::move(lesson));
}

} // namespace puzzlescope
