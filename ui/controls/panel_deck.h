#pragma once

#include "ui/controls/panel_layout.h"
#include "ui/controls/run_actions.h"
#include "ui/views/panel.h"
#include "ui/views/stage.h"

#include <QPointer>
#include <QSplitter>

#include <set>

namespace puzzlescope::ui {

/// The column beside the stage: the code above, and the other panels as tabs or all at once, then the mode's
/// card. It shows those that the run's outline names, less those that the user has hidden. Any of them can
/// change places with the stage.
class PanelDeck : public QSplitter {
    Q_OBJECT

public:
    PanelDeck(Session& session, const RunActions& actions);

    /// Takes a mode's stage and its card, which may be null. Both delete themselves.
    void setViews(Stage& stage, QWidget* card);
    /// Adds an entry for each panel of the current run, which brings it into view.
    void fill(QMenu& menu);
    void setSideBySide(bool sideBySide);
    void setHidden(const std::string& name, bool hidden);
    /// Brings a panel into view. A tool takes the stage's place.
    void reveal(const std::string& name);

    /// A presentation has up to two panels, and no buttons.
    void setPresenting(bool presenting);
    /// Shows the next panel in one of a presentation's places: 0 is the upper, and 1 the lower.
    void cyclePresented(std::size_t place);
    /// Puts a panel in the stage's place. An empty name gives the stage its place back.
    void putOnStage(const std::string& name);
    /// Puts the next panel in the stage's place or, after the last, the stage itself.
    void cycleStaged();
    /// From now on, each puzzle's layout is kept in the preferences.
    void remember();
    void refreshText();

    /// The run on the stage as a chapter, laid out as it is now.
    Chapter chapterOfStage() const;
    const std::set<std::string>& hiddenPanels() const { return m_hidden; }
    Settings choicesOf(const std::string& name) const
    {
        return m_panels.contains(name) ? m_panels.at(name)->choices() : Settings();
    }
    bool hasModeCard() const { return !m_modeCard.isNull(); }
    bool isEmpty() const { return m_cards.empty() && !m_modeCard; }
    int columns() const { return m_columns; }
    /// The share of the width that suits what it shows, if the usual one does not.
    std::optional<double> preferredShare() const;

signals:
    void textScaleChanged(double scale);
    void arranged();
    /// Gives the widget that is to have the stage's place: the stage itself, or a panel.
    void centreChanged(QWidget* centre);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Names = PanelLayout::Names;

    void forgetPanels();
    /// The chapter whose layout is in force, if any.
    const Chapter* leadingChapter() const;
    void takeLayout();
    void followChapter();
    void changeLayout(const std::function<void(PanelLayout&)>& change);
    Names available() const;
    /// The panel that has the stage's place, or empty.
    std::string stagedPanel() const;
    std::vector<Names> cardsToShow() const;
    /// The chapter's views that stay on the screen during its question. Empty at other times.
    Names viewsOfQuestion() const;
    /// Whether a panel beside the stage is one that takes room.
    bool showsRoomyPanel() const;
    void arrange();
    void shareHeight();
    std::size_t frontOf(const Names& card) const;
    QWidget* makeCard(const Names& names);
    QWidget* part(const std::string& name);
    void askForDetail();

    Session& m_session;
    const RunActions& m_actions;
    QPointer<Stage> m_stage;
    QPointer<QWidget> m_modeCard;
    /// The panels by name. Each is made when first shown, and kept until the puzzle or the mode changes.
    std::map<std::string, ui::Panel*> m_panels;
    std::vector<QWidget*> m_cards;
    /// What the cards hold now, and what has the stage's place.
    std::optional<std::pair<std::vector<Names>, std::string>> m_arranged;
    PanelLayout m_layout;
    /// The user's own layout for each puzzle, which a lesson does not change.
    std::map<std::string, PanelLayout> m_chosenLayouts;
    /// The layout and choices of the chapter on the stage, when they were last taken.
    std::optional<std::pair<Names, Settings>> m_ofChapter;
    std::set<std::string> m_hidden;
    std::set<std::string> m_openTools;
    /// The tool whose first field takes the focus once it has the stage's place.
    std::optional<std::string> m_awaitsTyping;
    /// The upper card's share of the height, once the user has moved the divider.
    std::optional<double> m_upperShare;
    bool m_sideBySide = false;
    bool m_presenting = false;
    bool m_remembers = false;
    int m_columns = 1;
};

} // namespace puzzlescope::ui
