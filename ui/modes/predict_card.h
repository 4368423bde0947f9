#pragma once

#include "ui/modes/mode_card.h"
#include "ui/views/registry.h"

class QCheckBox;
class QGridLayout;
class QPushButton;
class QScrollArea;

namespace puzzlescope::ui {

struct Score {
    /// The run that the score is for. Only the latest run's score is kept.
    RunKey run;
    int asked = 0;
    int right = 0;
    /// Steps that no longer count, since they have been answered or seen.
    std::set<Step> spent;
};

/// Predict: asks what the algorithm does next, gives the reason, and keeps the score.
class PredictCard : public ModeCard {
    Q_OBJECT

public:
    PredictCard(Session& session, Score& score);

    bool takesMoves() const override;
    bool offer(std::uint32_t move) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void startOver();
    void refresh();
    /// How the answers are laid out.
    struct Grid {
        int columns = 1;
        /// The size of an answer's picture with its label.
        QSize picture;
    };

    Grid fitAnswers() const;
    void showAnswers();
    void showAnswer(std::size_t index, QSize picture);
    QString labelOf(const Question::Answer& answer) const;
    QIcon pictureOf(const Question::Answer& answer, bool isWrong) const;
    void choose(std::size_t index);
    void showScore();

    Score& m_score;
    QCheckBox* m_level;
    QScrollArea* m_scroller;
    QLabel* m_prompt;
    QLabel* m_scoreText;
    QGridLayout* m_grid;
    QPushButton* m_useAnother;
    /// The answers' buttons are reused from one question to the next, so that the focus stays among them.
    std::vector<QPushButton*> m_buttons;
    Question m_question;
    /// The answers that have been tried in vain, with the latest last.
    std::vector<std::size_t> m_wrong;
    std::optional<Step> m_askedAt;
    /// The step that the last answer leads to, where its reason still applies.
    Step m_explained = 0;
};

} // namespace puzzlescope::ui
