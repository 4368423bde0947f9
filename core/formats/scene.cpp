#include "core/formats/scene.h"

#include "core/formats/lesson_json.h"
#include "core/formats/run_json.h"
#include "core/teach/game.h"
#include "core/teach/race.h"
#include "core/teach/racers.h"
#include "core/text/text_file.h"

namespace puzzlescope {

std::vector<Scene> runsOf(Scene scene)
{
    std::vector<Scene> runs = std::exchange(scene.otherRuns, {});
    if (scene.played)
        runs.push_back({.problem = scene.problem, .mode = &playMode, .played = scene.played});
    runs.insert(runs.begin(), std::move(scene));
    return runs;
}

Scene ownPart(Scene scene)
{
    if (!scene.mode->showsAll)
        scene.attempt.reset();
    if (!scene.mode->takesMoves)
        scene.played.reset();
    if (!scene.mode->hasRacers)
        scene.racers.clear();
    return scene;
}

std::pair<ProblemPtr, View> shownRun(const Scene& scene)
{
    const Problem& problem = *scene.problem;
    if (scene.mode->hasRacers)
        return {std::make_shared<const Race>(scene.problem, racersOf(problem, scene.racers)), View::Search};
    if (scene.mode->asksQuestions)
        return {scene.problem, View::Search};
    if (scene.mode->showsAll)
        return scene.attempt ? std::pair<ProblemPtr, View>(
                                   scene.attempt, scene.attempt->searches() ? View::Search : View::Answer)
                             : std::pair(scene.problem, scene.view);
    if (!scene.played)
        return {attemptOf(scene.problem, {}), View::Answer};
    // The moves may have been made under another notation.
    const Result& played = scene.played->result();
    return {std::make_shared<const Attempt>(scene.problem, *played.moves, played.reason), View::Answer};
}

bool looksLikeScene(std::string_view head)
{
    return head.find("\"puzzlescope-scene\"") != std::string_view::npos;
}

Scene readScene(std::string_view text, ProgressMonitor& monitor)
{
    const Json object = parseJson(text);
    const bool isFirstVersion = requireFormat(object, "puzzlescope-scene", sceneVersion) == 1;
    LessonPtr lesson;
    if (!isFirstVersion && (object.contains("chapters") || object.contains("title")))
        lesson = std::make_shared<const Lesson>(readLesson(object, monitor));
    if (lesson && !object.contains("puzzle"))
        return sceneOf(lesson);

    Scene scene = readRun(object, monitor);
    for (const auto& other : listField(object, "other_runs"))
        scene.otherRuns.push_back(readRun(other, monitor));
    if (isFirstVersion) {
        migrateLesson(object, scene);
    } else if (lesson) {
        scene.lesson = lesson;
        scene.cursor =
            lesson->within({stepField(object, "chapter", SIZE_MAX), stepField(object, "note", SIZE_MAX)});
    }
    return scene;
}

std::string sceneText(const Scene& scene, ProgressMonitor& monitor)
{
    Json object{{"format", "puzzlescope-scene"}, {"version", sceneVersion}};
    if (scene.lesson)
        writeLesson(*scene.lesson, object, monitor);
    if (scene.cursor) {
        object["chapter"] = stepToJson(scene.cursor->chapter);
        object["note"] = stepToJson(scene.cursor->note);
    }
    if (scene.cursor || !scene.lesson)
        writeRun(scene, object, monitor);
    for (const Scene& other : scene.otherRuns)
        writeRun(other, object["other_runs"].emplace_back(), monitor);
    std::string text = jsonFileText(object, {"chapters", "notes"});
    if (text.size() > maxInputMegabytes << 20)
        throw sceneTooLarge();
    readScene(text, monitor);
    return text;
}

} // namespace puzzlescope
