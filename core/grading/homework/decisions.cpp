#include "core/grading/homework/decisions.h"

#include "core/base/file_names.h"
#include "core/formats/json_settings.h"
#include "core/text/text_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace puzzlescope {
namespace {

constexpr const char* decisionsFormat = "puzzlescope-decisions";
constexpr int decisionsVersion = 1;

} // namespace

QString decisionsPath(const QString& assignmentPath)
{
    const QFileInfo assignment(assignmentPath);
    return assignment.dir().filePath(assignment.completeBaseName() + "-decisions.json");
}

Decisions readDecisions(const QString& path)
{
    Decisions decisions;
    if (!QFileInfo::exists(path))
        return decisions;
    const std::string text = readTextFile(path);
    try {
        const Json json = parseJson(text);
        requireFormat(json, decisionsFormat, decisionsVersion);
        requireField(json.contains("files") && json.contains("scores"),
                     json.contains("files") ? "scores" : "files");
        for (const Json& file : listField(json, "files")) {
            requireField(file.contains("file"), "file");
            decisions.files.push_back(
                {textField(file, "file"), textField(file, "sha256"), textField(file, "student"), {}});
            if (const Step exercise = stepField(file, "exercise"); exercise > 0)
                decisions.files.back().exercise = exercise - 1;
        }
        for (const Json& score : listField(json, "scores")) {
            requireField(score.contains("student") && score.contains("score"), "scores");
            decisions.scores[textField(score, "student")] = {stepField(score, "score"),
                                                             textField(score, "sha256")};
        }
    } catch (const UserError& error) {
        throw UserError(
            message(
                "Class",
                "The decisions in %1 can't be read. %2 Without that file, you would have to decide again.")
                .arg(shownPath(path))
                .arg(error.cause()));
    }
    return decisions;
}

std::string decisionsText(const Decisions& decisions)
{
    Json json{{"format", decisionsFormat},
              {"version", decisionsVersion},
              {"files", Json::array()},
              {"scores", Json::array()}};
    for (const Decisions::OfFile& file : decisions.files) {
        Json entry{{"file", file.name}, {"sha256", file.digest}};
        if (!file.student.empty())
            entry["student"] = file.student;
        if (file.exercise)
            entry["exercise"] = *file.exercise + 1;
        json["files"].push_back(std::move(entry));
    }
    for (const auto& [student, decision] : decisions.scores)
        json["scores"].push_back(
            {{"student", student}, {"score", decision.score}, {"sha256", decision.digest}});
    return jsonFileText(json, {"files", "scores"});
}

std::string fileDigest(const FoundFile& file, ProgressMonitor& monitor)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    // What comes through a pipe can be read only once.
    std::error_code ignored;
    QFile bytes;
    if (std::filesystem::is_regular_file(nativePath(file.path), ignored) &&
        openForReading(bytes, file.path).isEmpty()) {
        for (QByteArray block; !(block = bytes.read(1 << 16)).isEmpty(); monitor.poll({}))
            hash.addData(block);
    }
    return hash.result().toHex().toStdString();
}

std::string textDigest(std::string_view text)
{
    return QCryptographicHash::hash(QByteArrayView(text.data(), std::ssize(text)), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace puzzlescope
