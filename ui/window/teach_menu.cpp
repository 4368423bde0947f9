#include "ui/window/teach_menu.h"

#include "ui/files/file_chooser.h"
#include "ui/lessons/built_in_lessons.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_commands.h"
#include "ui/window/presenter.h"

#include <QDir>

namespace puzzlescope::ui {

TeachMenu::TeachMenu(MainWindow& window, const RunActions& actions)
    : QMenu(tr("&Teach"), &window), m_window(window)
{
    setObjectName("teach");
    // Reading the lessons would slow the program's start.
    connect(this, &QMenu::aboutToShow, this, &TeachMenu::addLessons, Qt::SingleShotConnection);
    addListMenu(*this, "myLessons", tr("&My lessons"), [this](QMenu& menu) { addOwnLessons(menu); });
    addSeparator();
    addAction(window.presenter().presentAction());
    addMenu(tr("&Clicker"))->addActions({actions.pageForward, actions.pageBack, actions.clickerByLine});
    addSeparator();
    addEditing();
}

void TeachMenu::addLessons()
{
    QAction* const ownLessons = actions().first();
    for (const QString& path : builtInLessons()) {
        const LessonPtr lesson = readBuiltInLesson(path);
        auto* const chapters = new QMenu(QString::fromStdString(lesson->title), this);
        addChapters(*chapters, lesson);
        insertMenu(ownLessons, chapters);
    }
}

void TeachMenu::addChapters(QMenu& menu, const LessonPtr& lesson)
{
    for (std::size_t index = 0; index < lesson->chapters.size(); ++index) {
        Scene scene = stageAt(*lesson, {index});
        scene.lesson = lesson;
        scene.cursor = {index};
        menu.addAction(tr("%1. %2").arg(QString::number(index + 1),
                                        QString::fromStdString(lesson->chapters[index].title)),
                       this, [this, scene] { m_window.documents().present({.scene = scene}, {}); });
    }
}

void TeachMenu::addOwnLessons(QMenu& menu)
{
    for (const QFileInfo& file :
         QDir(lessonFolder()).entryInfoList({"*.puzzlescope"}, QDir::Files, QDir::Name))
        menu.addAction(file.completeBaseName().replace(u'&', "&&"), this,
                       [this, file] { m_window.documents().open(file.filePath()); });
}

void TeachMenu::addEditing()
{
    addAction(tr("&New lesson from this run"), &m_window.editor(), &LessonEditor::beginLesson)
        ->setObjectName("makeLesson");
    const LessonPlayer& player = m_window.session().lessonPlayer();
    const auto addForLesson = [&](const char* name, const QString& text,
                                  const std::function<void()>& perform) {
        QAction* const action = addAction(text, this, perform);
        action->setObjectName(name);
        action->setEnabled(false);
        connect(&player, &LessonPlayer::changed, action,
                [action, &player] { action->setEnabled(player.lesson() != nullptr); });
    };
    addForLesson("editLesson", tr("&Edit this lesson"), [this] { m_window.editor().show(); });
    addForLesson("keepLesson", tr("&Add this lesson to My lessons…"), [this, &player] {
        QDir().mkpath(lessonFolder());
        m_window.scenes().chooseAndSave(
            QDir(lessonFolder()).filePath(fileNameFor(player.lesson()->title, "puzzlescope")));
    });
}

} // namespace puzzlescope::ui
