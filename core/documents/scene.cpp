#include "core/documents/scene.h"

#include "core/check/playthrough.h"
#include "core/io/json_settings.h"
#include "core/io/text_input.h"
#include "core/teach/race.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlescope {
namespace {

UserError badField(std::string_view name)
{
    return UserError(message("Scene", "The scene's \"%1\" is not what it should be.").arg(name));
}

Step stepField(const QJsonObject& object, const char* name, Step most = lastStep)
{
    const auto step = object.contains(name) ? stepFromJson(object[name]) : 0;
    if (!step || *step > most)
        throw badField(name);
    return *step;
}

QJsonObject parseSceneJson(std::string_view text)
{
    QJsonParseError error{};
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray(text.data(), static_cast<qsizetype>(text.size())), &error);
    if (error.error != QJsonParseError::NoError) {
        throw UserError(
            message("Scene", "Line %1: this is not valid JSON (%2).")
                .arg(1 + std::ranges::count(text.substr(0, static_cast<std::size_t>(error.offset)), '\n'))
                .arg(error.errorString().toStdString()));
    }
    QJsonObject object = document.object();
    if (object.value("format") != "puzzlescope-scene")
        throw badField("format");
    const Step version = stepField(object, "version");
    if (version > sceneVersion)
        throw UserError(message("Scene", "This scene is from a newer version of Puzzlescope: its format is "
                                         "%1, and this one reads up to %2.")
                            .arg(version)
                            .arg(sceneVersion));
    if (version == 0)
        throw badField("version");
    return object;
}

ProblemPtr readProblem(const QJsonObject& object)
{
    auto [puzzle, settings] = setupFromJson(object["puzzle"].toObject());
    settings = puzzle->filed(Option::Filing::Scenes, std::move(settings));
    ProblemPtr problem = puzzle->makeProblem(settings);
    if (!object.contains("auto"))
        return problem;
    // Should `auto` choose otherwise one day, the steps must still be those of the algorithm that it chose
    // then.
    const Settings chosen = setupFromJson(object["auto"].toObject()).second;
    if (!problem->isAuto() || chosen == problem->autoChoice())
        return problem;
    for (const auto& [name, value] : chosen)
        settings[name] = value;
    return puzzle->makeProblem(settings);
}

ReplayPtr readMoves(const QJsonValue& list, const ProblemPtr& problem, Control& control)
{
    if (!list.isArray())
        throw badField("moves");
    const LogScanner log(TextSource::text(
        "{\"moves\":" + QJsonDocument(list.toArray()).toJson(QJsonDocument::Compact).toStdString()));
    Playthrough played = playThrough(log, *problem, problem->settings(), nullptr, control);
    if (played.verdict > Verdict::Incomplete)
        throw UserError(message("Scene", "The scene's moves can't be played. %1").arg(played.reason));
    return std::make_shared<const Replay>(problem, std::move(played.moves), played.reason);
}

std::string textField(const QJsonObject& object, const char* name)
{
    if (object.contains(name) && !object[name].isString())
        throw badField(name);
    return object[name].toString().toStdString();
}

void readTeaching(const QJsonObject& object, Scene& scene, Control& control)
{
    if (object.contains("mode")) {
        scene.mode = textField(object, "mode");
        if (std::ranges::count(sceneModes, scene.mode) == 0)
            throw badField("mode");
    }
    if (object.contains("played"))
        scene.played = readMoves(object["played"], scene.problem, control);
    if (object.contains("racers")) {
        for (const auto& racer : object["racers"].toArray())
            scene.racers.push_back(racer.toString().toStdString());
        const Race validated(scene.problem, scene.racers);
    }
    scene.title = textField(object, "title");
    scene.panel = textField(object, "panel");
}

Breakpoints readBreakpoints(const QJsonValue& list)
{
    if (!list.isUndefined() && !list.isArray())
        throw badField("breakpoints");
    Breakpoints breakpoints;
    for (const auto& entry : list.toArray()) {
        const QJsonObject breakpoint = entry.toObject();
        if (!breakpoint.contains("tag"))
            throw badField("breakpoints");
        const std::string condition = textField(breakpoint, "condition");
        try {
            checkCondition(condition);
        } catch (const UserError& error) {
            throw UserError(sentences(badField("condition").cause(), error.cause()));
        }
        breakpoints[static_cast<int>(stepField(breakpoint, "tag", 999))] = condition;
    }
    return breakpoints;
}

QJsonArray breakpointsToJson(const Breakpoints& breakpoints)
{
    QJsonArray list;
    for (const auto& [tag, condition] : breakpoints)
        list << QJsonObject{{"tag", tag}, {"condition", QString::fromStdString(condition)}};
    return list;
}

UserError tooLarge()
{
    return UserError(
        message("Scene", "The scene would be larger than the limit of %1 MB.").arg(mostInputMegabytes));
}

QJsonArray movesToJson(const Replay& replay, Control& control)
{
    if (replay.result().moveCount > (mostInputMegabytes << 20) / 8)
        throw tooLarge();
    QJsonArray moves;
    const auto track = replay.searchTrack(control);
    track->extend(lastStep, control);
    track->list(
        Range().within(track->reached()),
        [&](const Entry& entry) {
            moves << (entry.move.kind == Cell::Kind::Integer
                          ? stepToJson(entry.move.integer)
                          : QString::fromStdString(std::string(entry.move.text)));
        },
        control);
    return moves;
}

Scene readRun(const QJsonObject& object, Control& control)
{
    Scene scene{readProblem(object)};
    const QJsonValue view = object["view"];
    if (!view.isUndefined() && view != "search" && view != "answer")
        throw badField("view");
    scene.view = view.isUndefined() ? scene.problem->puzzle().openingView
                 : view == "search" ? View::Search
                                    : View::Answer;
    scene.place = {stepField(object, "step"), static_cast<int>(stepField(object, "line", 1'000'000))};

    const QJsonValue bookmarks = object["bookmarks"];
    if (!bookmarks.isUndefined() && !bookmarks.isArray())
        throw badField("bookmarks");
    for (const auto& entry : bookmarks.toArray()) {
        const QJsonObject bookmark = entry.toObject();
        if (!bookmark.contains("step") || (bookmark.contains("note") && !bookmark["note"].isString()))
            throw badField("bookmarks");
        std::string& note = scene.bookmarks[stepField(bookmark, "step")];
        note += (note.empty() ? "" : "\n") + bookmark["note"].toString().toStdString();
    }
    if (object.contains("moves"))
        scene.replay = readMoves(object["moves"], scene.problem, control);
    scene.breakpoints = readBreakpoints(object["breakpoints"]);
    readTeaching(object, scene, control);
    return scene;
}

using AddField = std::function<void(const char* name, const QJsonValue& value)>;

void writeRun(const Scene& scene, const AddField& add, Control& control)
{
    const Problem& problem = *scene.problem;
    const Settings settings = problem.puzzle().filed(Option::Filing::Scenes, problem.settings());
    QJsonArray bookmarks;
    for (const auto& [step, note] : scene.bookmarks)
        bookmarks << QJsonObject{{"step", stepToJson(step)}, {"note", QString::fromStdString(note)}};

    if (!scene.title.empty())
        add("title", QString::fromStdString(scene.title));
    add("puzzle", setupToJson(problem.puzzle(), settings));
    if (problem.isAuto())
        add("auto", setupToJson(problem.puzzle(), problem.autoChoice()));
    if (scene.mode != "watch")
        add("mode", QString::fromStdString(scene.mode));
    if (!scene.racers.empty()) {
        QJsonArray racers;
        for (const std::string& racer : scene.racers)
            racers << QString::fromStdString(racer);
        add("racers", racers);
    }
    if (!scene.panel.empty())
        add("panel", QString::fromStdString(scene.panel));
    add("view", scene.view == View::Search ? "search" : "answer");
    add("step", stepToJson(scene.place.step));
    add("line", scene.place.line);
    add("bookmarks", bookmarks);
    if (!scene.breakpoints.empty())
        add("breakpoints", breakpointsToJson(scene.breakpoints));
    if (scene.replay)
        add("moves", movesToJson(*scene.replay, control));
    if (scene.played)
        add("played", movesToJson(*scene.played, control));
}

} // namespace

std::vector<Scene> runsOf(Scene scene)
{
    std::vector<Scene> runs = std::exchange(scene.otherRuns, {});
    if (scene.played)
        runs.push_back({.problem = scene.problem, .mode = "play", .played = scene.played});
    runs.insert(runs.begin(), std::move(scene));
    return runs;
}

bool looksLikeScene(std::string_view head)
{
    return head.find("\"puzzlescope-scene\"") != std::string_view::npos;
}

Scene readScene(std::string_view text, Control& control)
{
    const QJsonObject object = parseSceneJson(text);
    Scene scene = readRun(object, control);
    if (object.contains("other_runs") && !object["other_runs"].isArray())
        throw badField("other_runs");
    for (const auto& other : object["other_runs"].toArray())
        scene.otherRuns.push_back(readRun(other.toObject(), control));
    return scene;
}

std::string sceneText(const Scene& scene, Control& control)
{
    // QJsonObject sorts its keys. A field a line, with the format first, is easier to read and to recognise.
    std::string text =
        "{\n  \"format\": \"puzzlescope-scene\",\n  \"version\": " + std::to_string(sceneVersion);
    const AddField add = [&](const char* name, const QJsonValue& value) {
        const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        text.append(",\n  \"").append(name).append("\": ").append(
            wrapped.constData() + 1, static_cast<std::size_t>(wrapped.size() - 2));
    };
    writeRun(scene, add, control);
    QJsonArray others;
    for (const Scene& other : scene.otherRuns) {
        QJsonObject object;
        writeRun(
            other, [&](const char* name, const QJsonValue& value) { object[name] = value; }, control);
        others << object;
    }
    if (!others.isEmpty())
        add("other_runs", others);
    text += "\n}\n";
    if (text.size() > mostInputMegabytes << 20)
        throw tooLarge();
    readScene(text, control);
    return text;
}

} // namespace puzzlescope
