#pragma once

#include "ui/kit/card.h"

#include <QPointer>

class QMenu;
class QTabBar;

namespace puzzlescope::ui {

/// One panel under its title, or several under their tabs, with the buttons of the one in front.
/// Whatever would crowd the heading is in a menu called More.
class PanelCard : public Card {
    Q_OBJECT

public:
    struct Tab {
        QWidget* widget;
        QString title;
        QString shortTitle;
        /// The tab's buttons, each with a label that is short enough for the heading.
        QList<std::pair<QAction*, QString>> buttons;
        /// The tab's entries in the card's More menu.
        QList<QAction*> moreActions;
    };
    struct Offers {
        bool swaps = false;
        bool hides = false;
        /// A bare card has no heading.
        bool isBare = false;
    };

    PanelCard(const std::vector<Tab>& tabs, std::size_t front, Offers offers);

    /// The height at which all of the panel in front shows when the card is that wide, or 0 if any height
    /// suits it.
    int wholeHeight(int width) const;

    void setTextScale(double scale);

signals:
    void turned(std::size_t index);
    void swapRequested(std::size_t index);
    void hideRequested(std::size_t index);

protected:
    bool event(QEvent* event) override;

private:
    /// Shows one tab's widget, and keeps that tab among the few that the bar shows.
    void bringToFront(int index);
    /// Shows as many of the front tab's buttons as the heading has room for, beginning with the last.
    void showButtonsThatFit();
    void fillMoreMenu(QMenu& menu, Offers offers);

    std::vector<Tab> m_tabs;
    QWidget* m_heading;
    QTabBar* m_bar;
    QWidget* m_more = nullptr;
    /// The widget of each tab. A panel deletes itself when its run has gone.
    std::vector<QPointer<QWidget>> m_widgets;
    std::vector<QWidgetList> m_buttonsOfTab;
};

} // namespace puzzlescope::ui
