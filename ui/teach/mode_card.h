#pragma once

#include "ui/shell/card.h"
#include "ui/shell/workbench.h"

class QLabel;
class QVBoxLayout;

namespace puzzlescope::ui {

/// The card beside the stage in a mode where the user does something. It judges the moves made on the stage,
/// and exists only while its puzzle and mode are the current ones.
class ModeCard : public Card {
    Q_OBJECT

public:
    ModeCard(Workbench& workbench, const QString& title);

    virtual bool takesMoves() const { return true; }
    /// Returns false if the piece is to bounce back.
    virtual bool offer(std::uint32_t move) = 0;
    /// For a gesture that is no move at all.
    void refuse(const QString& reason) { say(reason, "error"); }
    /// A move to point out on the stage.
    virtual std::optional<std::uint32_t> hint() const { return std::nullopt; }

signals:
    void hintChanged();

protected:
    Workbench& workbench() const { return m_workbench; }
    Timeline& timeline() const { return m_workbench.timeline(); }
    QVBoxLayout& column() const { return *m_column; }
    QLabel* feedback() const { return m_feedback; }
    /// Another puzzle's or mode's first moment comes just before this card is deleted.
    bool isCurrent() const { return m_puzzle == &m_workbench.puzzle() && m_mode == m_workbench.mode(); }
    /// `role` is a label's look in theme.qss.
    void say(const QString& text, const char* role = "");

private:
    Workbench& m_workbench;
    const Puzzle* m_puzzle;
    Mode m_mode;
    QVBoxLayout* m_column;
    QLabel* m_feedback;
};

} // namespace puzzlescope::ui
