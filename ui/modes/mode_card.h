#pragma once

#include "ui/kit/card.h"
#include "ui/state/session.h"

class QLabel;
class QVBoxLayout;

namespace puzzlescope::ui {

/// The card beside the stage in a mode where the user does something. It judges the moves made on the stage,
/// and deletes itself when the puzzle or the mode is about to change.
class ModeCard : public Card {
    Q_OBJECT

public:
    ModeCard(Session& session, const QString& title);

    virtual bool takesMoves() const { return true; }
    /// Judges a move that the user has made. Returns false if the piece is to bounce back.
    virtual bool offer(std::uint32_t move) = 0;
    /// Says why a gesture is no move at all.
    void refuse(const QString& reason) { say(reason, "error"); }
    /// A move to point out on the stage.
    virtual std::optional<std::uint32_t> hint() const { return std::nullopt; }

signals:
    void hintChanged();

protected:
    Session& session() const { return m_session; }
    Playback& playback() const { return m_session.run().playback(); }
    Timeline& timeline() const { return m_session.run().timeline(); }
    QVBoxLayout& column() const { return *m_column; }
    QLabel* feedback() const { return m_feedback; }
    /// Shows and announces feedback. `role` is a label's look in theme.qss.
    void say(const QString& text, const char* role = "");

private:
    Session& m_session;
    QVBoxLayout* m_column;
    QLabel* m_feedback;
};

} // namespace puzzlescope::ui
