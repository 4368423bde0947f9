#pragma once

#include "ui/panels/controls/run_actions.h"
#include "ui/views/panel.h"

#include <set>

class QGridLayout;
class QMenu;

namespace puzzlescope::ui {

/// The panels beside the stage: the pseudocode above, and the rest as tabs or all at once.
/// It shows those that the run's outline names, less those that the user has hidden.
class PanelDeck : public QWidget {
    Q_OBJECT

public:
    PanelDeck(Session& session, const RunActions& actions);

    /// Adds a check box for each panel of the current run.
    void fill(QMenu& menu);
    void setSideBySide(bool sideBySide);
    void setHidden(const std::string& name, bool hidden);
    /// Shows just the panel in front, or none, as a presentation does.
    void setSingle(bool single);
    /// Brings the next panel forward when single. After the last comes none.
    void cycle();
    /// Takes a panel's name, or "none".
    void bringForward(const std::string& name);
    const std::string& favourite() const { return m_favourite; }
    const std::set<std::string>& hiddenPanels() const { return m_hidden; }
    int columns() const { return m_columns; }

signals:
    void arranged();

private:
    void forgetPanels();
    std::vector<std::string> namesToShow() const;
    void arrange();
    void addCard(const std::vector<std::string>& names, int row, int column, int span);
    Panel* panel(const std::string& name);
    void askForDetail();

    Session& m_session;
    const RunActions& m_actions;
    QGridLayout* m_grid;
    /// Made when first shown, and kept until the puzzle changes.
    std::map<std::string, Panel*> m_panels;
    std::vector<QWidget*> m_cards;
    std::vector<std::string> m_arranged;
    std::set<std::string> m_hidden;
    std::string m_favourite;
    bool m_sideBySide = false;
    bool m_single = false;
    int m_columns = 1;
};

} // namespace puzzlescope::ui
