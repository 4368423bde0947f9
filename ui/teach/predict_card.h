#pragma once

#include "ui/registry.h"
#include "ui/teach/mode_card.h"

class QGridLayout;
class QPushButton;

namespace puzzlescope::ui {

/// Predict: asks what the algorithm does next, gives the reason, and keeps the score.
class PredictCard : public ModeCard {
    Q_OBJECT

public:
    explicit PredictCard(Workbench& workbench);

    bool takesMoves() const override;
    bool offer(std::uint32_t move) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void startOver();
    void refresh();
    void showAnswers();
    QIcon pictureOf(const Question::Answer& answer) const;
    void choose(std::size_t index);
    void showScore();

    QLabel* m_prompt;
    QLabel* m_score;
    QGridLayout* m_grid;
    QPushButton* m_useAnother;
    /// Reused from one question to the next, so that the focus stays among them.
    std::vector<QPushButton*> m_buttons;
    Question m_question;
    std::optional<Step> m_askedAt;
    /// The step that the last answer leads to, where its reason still applies.
    Step m_explained = 0;
};

} // namespace puzzlescope::ui
