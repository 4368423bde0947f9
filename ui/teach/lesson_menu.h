#pragma once

#include "ui/shell/documents.h"
#include "ui/shell/panel_deck.h"

#include <QMenu>

namespace puzzlescope::ui {

/// The lessons that come with the program, the user's own, and the making of one.
class LessonMenu : public QMenu {
    Q_OBJECT

public:
    LessonMenu(Workbench& workbench, Documents& documents, const PanelDeck& panels, QWidget* parent);

private:
    void fill();
    void askForTitle();

    Workbench& m_workbench;
    Documents& m_documents;
    const PanelDeck& m_panels;
};

} // namespace puzzlescope::ui
