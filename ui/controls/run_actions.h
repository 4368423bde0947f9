#pragma once

#include "ui/kit/icons.h"
#include "ui/state/session.h"

#include <QAction>

class QMenu;

namespace puzzlescope::ui {

/// The commands that move through a run, each with its key, for the menu and the transport to share.
class RunActions : public QObject {
    Q_OBJECT

public:
    RunActions(Session& session, QObject* parent);

    void fillRunMenu(QMenu& menu) const;
    void fillDebugMenu(QMenu& menu) const;
    /// Which of the outline's events "next event" goes to.
    void chooseEvent(std::size_t event) { m_event = event; }
    /// Sets a function that Page Down calls first. It returns true if it has scrolled on through a long note.
    void setReadOn(std::function<bool()> readOn) { m_readOn = std::move(readOn); }

    QAction* play;
    QAction* playBackwards;
    QAction* stepForward;
    QAction* stepBack;
    /// A clicker's two keys. They step, and in a lesson they go through its notes and chapters too.
    QAction* pageForward;
    QAction* pageBack;
    /// Makes the clicker go a line at a time.
    QAction* clickerByLine;
    QAction* toStart;
    QAction* toEnd;
    QAction* goToStep;
    QAction* nextLine;
    QAction* previousLine;
    QAction* stepOver;
    QAction* stepOverBack;
    QAction* stepOut;
    QAction* stepOutBack;
    QAction* continueForward;
    QAction* continueBack;
    QAction* toggleBreakpoint;
    QAction* breakpointCondition;
    QAction* nextEvent;
    QAction* previousEvent;
    QAction* bookmark;
    QAction* nextBookmark;
    QAction* previousBookmark;
    QAction* faster;
    QAction* slower;
    QAction* cancel;
    QAction* switchView;
    /// Goes from a search's answer to its steps and their tree. It is visible only while such an answer
    /// shows.
    QAction* showTree;

private:
    QAction* make(const char* name, const QString& text, const QList<QKeySequence>& keys,
                  std::optional<Symbol> symbol, const std::function<void()>& perform);
    /// Stops playing, then makes a move on the timeline.
    std::function<void()> travel(const std::function<void(Timeline&)>& move);
    void makeCodeActions();
    void togglePlay(int direction);
    void seekBookmark(int direction);
    void turnPage(int direction);
    void refresh();

    Session& m_session;
    std::size_t m_event = 0;
    std::function<bool()> m_readOn;
};

} // namespace puzzlescope::ui
