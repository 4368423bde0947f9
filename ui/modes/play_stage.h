#pragma once

#include "ui/modes/mode_card.h"
#include "ui/state/setups.h"
#include "ui/views/puzzle_ui.h"
#include "ui/views/stage.h"

#include <QQueue>
#include <QVariantAnimation>

namespace puzzlescope::ui {

/// The stage of Play and Predict, for any puzzle. It turns drags, clicks and keys into moves for the card to
/// judge.
class PlayStage : public Stage {
    Q_OBJECT

public:
    /// The card must outlive it.
    PlayStage(CurrentRun& run, const Setups& setups, const PuzzleUi& puzzleUi, ModeCard& card);

    QPointF centreOf(int spot) const { return m_puzzleUi.spotRect(layOut(), spot).center(); }
    const std::optional<HeldPiece>& held() const { return m_held; }

protected:
    void paintFrame(QPainter& painter, const Theme& theme) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Press {
        int spot;
        QPointF position;
    };

    const Moment& moment() const { return *run().timeline().moment(); }
    Layout layOut() const { return {moment(), area()}; }
    bool takes(const QKeyEvent& key) const;
    void playKeys();
    void tap(int spot);
    /// Offers a move to the card. `dropped` is where a dragged piece was let go.
    void attempt(HandMove route, std::optional<QPointF> dropped);
    void bounce(int spot, QPointF from, QPointF through);
    void letGo();

    const PuzzleUi& m_puzzleUi;
    ModeCard& m_card;
    std::optional<Press> m_press;
    std::optional<int> m_selected;
    std::optional<int> m_cursor;
    std::optional<HeldPiece> m_held;
    QVariantAnimation m_bounce;
    /// Keys wait for the position that the last move leads to.
    QQueue<int> m_keys;
    Place m_shownPlace;
};

} // namespace puzzlescope::ui
