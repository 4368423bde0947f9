#pragma once

#include "ui/files/documents.h"
#include "ui/panels/controls/panel_deck.h"

#include <QMenu>

namespace puzzlescope::ui {

/// The lessons that come with the program, the user's own, and the making of one.
class LessonMenu : public QMenu {
    Q_OBJECT

public:
    LessonMenu(Session& session, Documents& documents, SceneFiles& scenes, const PanelDeck& panels,
               QWidget* parent);

private:
    void fill();
    void askForTitle();

    Session& m_session;
    Documents& m_documents;
    SceneFiles& m_scenes;
    const PanelDeck& m_panels;
};

} // namespace puzzlescope::ui
