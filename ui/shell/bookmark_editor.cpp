#include "ui/shell/bookmark_editor.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace puzzlescope::ui {

BookmarkEditor::BookmarkEditor(Workbench& workbench, QWidget& anchor) : QFrame(&anchor, Qt::Popup)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    const Step step = workbench.timeline().place().step;
    if (!workbench.bookmarks().contains(step))
        workbench.setBookmark(step, {});

    auto* const note = new QLineEdit(workbench.bookmarks().at(step));
    note->setObjectName("bookmarkNote");
    note->setAccessibleName(tr("Note"));
    note->setPlaceholderText(tr("A note for this step"));
    note->setMaxLength(500);
    note->setMinimumWidth(340);
    auto* const remove = new QPushButton(tr("Remove"));
    remove->setObjectName("removeBookmark");
    auto* const row = new QHBoxLayout(this);
    row->addWidget(note);
    row->addWidget(remove);

    // The note is kept as it is typed, so no way of closing the pop-up loses it.
    connect(note, &QLineEdit::textEdited, this,
            [&workbench, step](const QString& text) { workbench.setBookmark(step, text); });
    connect(note, &QLineEdit::returnPressed, this, &QWidget::close);
    connect(remove, &QPushButton::clicked, this, [this, &workbench, step] {
        workbench.removeBookmark(step);
        close();
    });
    adjustSize();
    move(anchor.mapToGlobal(QPoint(0, -height())));
    note->setFocus();
}

} // namespace puzzlescope::ui
