#include "ui/controls/bookmark_editor.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include "ui/kit/fields.h"

namespace puzzlescope::ui {

BookmarkEditor::BookmarkEditor(Session& session, QWidget& anchor) : QFrame(&anchor, Qt::Popup)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    const Step step = session.run().timeline().place().step;
    if (!session.userWork().bookmarks().contains(step))
        session.userWork().setNote(step, {});

    const QString text = QString::fromStdString(session.userWork().bookmarks().at(step));
    auto* const note = new QLineEdit;
    note->setObjectName("bookmarkNote");
    note->setAccessibleName(tr("Note"));
    note->setPlaceholderText(tr("A note for this step"));
    // A longer note, from a file, must not be cut short by an edit.
    note->setMaxLength(std::max(500, static_cast<int>(text.size())));
    note->setText(text);
    note->setMinimumWidth(340);
    auto* const row = new QHBoxLayout(this);
    row->addWidget(note);
    row->addWidget(pushButton("removeBookmark", tr("Remove"), [this, &session, step] {
        session.userWork().removeNote(step);
        close();
    }));

    // The note is kept as it is typed, so no way of closing the pop-up loses it.
    connect(note, &QLineEdit::textEdited, this,
            [&session, step](const QString& text) { session.userWork().setNote(step, text.toStdString()); });
    connect(note, &QLineEdit::returnPressed, this, &QWidget::close);
    // A file may finish opening meanwhile, and the note is not for that run.
    connect(&session.run().timeline(), &Timeline::loaded, this, &QWidget::close);
    adjustSize();
    move(anchor.mapToGlobal(QPoint(0, -height())));
    note->setFocus();
}

} // namespace puzzlescope::ui
