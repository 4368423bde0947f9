#pragma once

#include "ui/shell/workbench.h"

#include <QFrame>

namespace puzzlescope::ui {

/// A small pop-up that bookmarks the current step and takes its note. It deletes itself on closing.
class BookmarkEditor : public QFrame {
    Q_OBJECT

public:
    BookmarkEditor(Workbench& workbench, QWidget& anchor);
};

} // namespace puzzlescope::ui
