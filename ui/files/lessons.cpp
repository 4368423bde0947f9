#include "ui/files/lessons.h"

#include "core/io/text_input.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace puzzlescope::ui {

QStringList builtInLessons()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

Scene readBuiltInLesson(const QString& path)
{
    Control unhindered;
    Scene scene = readScene(readTextFile(path), unhindered);
    const auto translate = [](std::string& text) {
        text = QCoreApplication::translate("Lessons", text.c_str()).toStdString();
    };
    translate(scene.title);
    for (auto& [step, note] : scene.bookmarks)
        translate(note);
    return scene;
}

QString lessonFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/lessons";
}

} // namespace puzzlescope::ui
