#include "ui/window/lesson_menu.h"

#include "ui/files/lessons.h"

#include <QDir>
#include <QInputDialog>

namespace puzzlescope::ui {

LessonMenu::LessonMenu(Session& session, Documents& documents, SceneFiles& scenes, const PanelDeck& panels,
                       QWidget* parent)
    : QMenu(tr("&Lessons"), parent), m_session(session), m_documents(documents), m_scenes(scenes),
      m_panels(panels)
{
    setObjectName("lessons");
    connect(this, &QMenu::aboutToShow, this, &LessonMenu::fill);
}

void LessonMenu::fill()
{
    clear();
    const Puzzle* puzzle = nullptr;
    for (const QString& path : builtInLessons()) {
        const Scene scene = readBuiltInLesson(path);
        if (std::exchange(puzzle, &scene.problem->puzzle()) != &scene.problem->puzzle())
            addSeparator();
        addAction(QString::fromStdString(scene.title), this,
                  [this, scene] { m_documents.present({.scene = scene}, {}); });
    }
    addSeparator();
    for (const QFileInfo& file :
         QDir(lessonFolder()).entryInfoList({"*.puzzlescope"}, QDir::Files, QDir::Name))
        addAction(file.completeBaseName().replace(u'&', "&&"), this,
                  [this, file] { m_documents.open(file.filePath()); });
    addSeparator();
    addAction(!m_session.notebook().isLesson() ? tr("&Make a lesson of this run…")
                                               : tr("Re&name this lesson…"),
              this, &LessonMenu::askForTitle)
        ->setObjectName("makeLesson");
    QAction* const keep = addAction(tr("&Save it in this menu…"), this, [this] {
        // A scene opens where it was saved, and a lesson should open at its beginning.
        m_session.run().goTo({});
        QDir().mkpath(lessonFolder());
        m_scenes.chooseAndSave(
            QDir(lessonFolder())
                .filePath(
                    QString::fromStdString(m_session.notebook().current().scene.title).replace(u'/', u'-') +
                    ".puzzlescope"));
    });
    keep->setEnabled(m_session.notebook().isLesson());
}

void LessonMenu::askForTitle()
{
    auto* const dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Lesson"));
    dialog->setLabelText(tr("The lesson's title. Its notes are the bookmarks of this run."));
    dialog->setTextValue(QString::fromStdString(m_session.notebook().current().scene.title));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& title) {
        m_session.notebook().setLesson(title.trimmed().toStdString(), m_panels.favourite());
    });
    dialog->open();
}

} // namespace puzzlescope::ui
