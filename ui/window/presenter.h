#pragma once

#include "ui/controls/panel_deck.h"
#include "ui/controls/run_actions.h"

#include <QPointer>

#include <cmath>

class QLabel;
class QMainWindow;
class QMenu;

namespace puzzlescope::ui {

/// Runs a presentation, which gives the whole screen to the stage, the narration and up to two panels. It
/// also owns the text size.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// `clutter` lists the widgets to hide during a presentation.
    Presenter(QMainWindow& window, Session& session, const RunActions& actions, PanelDeck& panels,
              QList<QWidget*> clutter);

    void fillViewMenu(QMenu& menu) const;
    QAction* presentAction() const { return m_present; }
    void setPresenting(bool presenting);
    bool isPresenting() const;
    /// The factor by which the user has enlarged the text.
    double userScale() const { return std::pow(1.12, m_textSize); }
    /// The factor by which the narration and the notes are enlarged.
    double textScale() const;
    /// The smallest size of any other text on the stage and the panels, in pixels.
    double smallestText() const;
    /// The line that stands in for the transport. The window places it.
    QLabel* footer() const { return m_footer; }

signals:
    void changed();

private:
    void changeTextSize(int steps);
    void refresh();

    QMainWindow& m_window;
    Session& m_session;
    const RunActions& m_actions;
    PanelDeck& m_panels;
    QList<QWidget*> m_clutter;
    QList<QWidget*> m_putAway;
    Qt::WindowStates m_stateBefore;
    QLabel* m_footer;
    QAction* m_present;
    QAction* m_leave;
    QAction* m_nextPanel;
    QAction* m_nextUpperPanel;
    QAction* m_nextStaged;
    QAction* m_larger;
    QAction* m_smaller;
    int m_textSize;
    bool m_hasLesson = false;
};

} // namespace puzzlescope::ui
