#include "ui/modes/predict_card.h"

#include "core/teach/game.h"
#include "ui/kit/icons.h"
#include "ui/kit/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace puzzlescope::ui {

PredictCard::PredictCard(Session& session, Score& score)
    : ModeCard(session, tr("Predict the next step")), m_score(score), m_prompt(plainLabel()),
      m_scoreText(plainLabel()), m_grid(new QGridLayout),
      m_useAnother(new QPushButton(tr("Use an algorithm that chooses")))
{
    m_prompt->setObjectName("prompt");
    scaleFont(*m_prompt, 1.1);
    m_scoreText->setObjectName("score");
    scaleFont(*m_scoreText, 1.2);

    auto* const answers = new QWidget;
    auto* const rows = new QVBoxLayout(answers);
    rows->setContentsMargins({});
    rows->addWidget(m_prompt);
    rows->addLayout(m_grid);
    rows->addWidget(m_useAnother);
    rows->addStretch();
    auto* const scroller = new QScrollArea;
    scroller->setWidget(answers);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    feedback()->setMinimumHeight(feedback()->fontMetrics().lineSpacing() * 4);
    column().addWidget(scroller, 1);
    column().addWidget(feedback());
    auto* const reset = new QPushButton(tr("Start again"));
    reset->setObjectName("startAgain");
    auto* const foot = new QHBoxLayout;
    foot->addWidget(m_scoreText, 1);
    foot->addWidget(reset);
    column().addLayout(foot);
    for (QPushButton* button : {reset, m_useAnother})
        button->setFocusPolicy(Qt::TabFocus);
    connect(reset, &QPushButton::clicked, this, [this] {
        playback().stop();
        m_score = {};
        startOver();
        timeline().seek({});
    });
    connect(m_useAnother, &QPushButton::clicked, this, [&session] {
        session.setups().edit({{"algorithm", session.setups().puzzle().example.at("algorithm")}});
    });

    connect(&timeline(), &Timeline::loaded, this, &PredictCard::startOver);
    connect(&timeline(), &Timeline::momentChanged, this, &PredictCard::refresh);
    connect(&session.run().playback(), &Playback::stateChanged, this, &PredictCard::refresh);
    startOver();
    refresh();
}

void PredictCard::resizeEvent(QResizeEvent* /*event*/)
{
    showAnswers();
}

void PredictCard::startOver()
{
    if (const RunKey& run = session().notebook().current().run; run != m_score.run)
        m_score = {run};
    m_askedAt.reset();
    m_question = {};
    showAnswers();

    say({});
    showScore();
}

void PredictCard::refresh()
{
    const Step step = timeline().place().step;
    const bool playing = playback().isPlaying();
    m_score.spent.insert(step);
    if (step != m_explained && step != m_askedAt)
        say({});
    if (!playing && m_askedAt == step)
        return;

    m_question = playing ? Question() : timeline().question();
    m_askedAt = m_question.answers.empty() ? std::nullopt : std::optional(step);
    m_prompt->setText(m_askedAt                 ? translated(m_question.prompt)
                      : playing                 ? tr("Pause the run to be asked.")
                      : !timeline().isSettled() ? QString()
                      : timeline().atEnd()      ? tr("The run has ended.")
                                                : tr("This algorithm leaves nothing to predict here."));
    m_useAnother->setVisible(!m_askedAt && !playing && timeline().isSettled() && !timeline().atEnd());
    showAnswers();
}

void PredictCard::showAnswers()
{
    const std::vector<Question::Answer>& answers = m_question.answers;
    const auto isWide = [this](const Question::Answer& answer) {
        return answer.cells.empty() &&
               m_useAnother->fontMetrics().horizontalAdvance(translated(answer.label)) > width() / 2 - 46;
    };
    const int columns = std::ranges::any_of(answers, isWide) ? 1 : 2;
    while (m_buttons.size() < answers.size()) {
        const std::size_t index = m_buttons.size();
        auto* const button = m_buttons.emplace_back(new QPushButton);
        button->setObjectName(QStringLiteral("answer%1").arg(index));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, index] { choose(index); });
    }
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        QPushButton* const button = m_buttons[index];
        m_grid->removeWidget(button);
        m_grid->addWidget(button, static_cast<int>(index) / columns, static_cast<int>(index) % columns);
        if (index >= answers.size() && button->hasFocus())
            m_buttons.front()->setFocus();
        button->setVisible(index < answers.size());
        if (index >= answers.size())
            continue;
        const bool isPictured = !answers[index].cells.empty();
        const QString label = translated(answers[index].label);
        const int side = std::clamp(std::min(width() / 2 - 62, (height() - 330) / 3), 60, 190);
        button->setFont(m_useAnother->font());
        button->setAccessibleName(label);
        button->setText(isPictured ? QString() : label);
        button->setIconSize(isPictured ? QSize(side + 16, side + 10) : QSize(14, 14));
        button->setIcon(isPictured ? pictureOf(answers[index]) : QIcon());
    }
}

QIcon PredictCard::pictureOf(const Question::Answer& answer) const
{
    return drawnIcon([answer, moment = timeline().moment(),
                      paint = findPuzzleUi(session().run().puzzle()).paintThumbnail](QPainter& painter,
                                                                                     const QRect& rect) {
        const QRectF area(rect.topLeft(), QSizeF(rect.width(), rect.height() * 0.8));
        paintShrunk(painter, area, 90, [&](QPainter&, const QRectF& room) {
            paint(painter, room, *moment, answer.cells, Theme::current());
        });
        drawFittedText(painter, {area.bottomLeft(), QSizeF(area.width(), rect.height() * 0.2)},
                       Qt::AlignCenter, translated(answer.label), rect.height() * 0.14,
                       Theme::current().text);
    });
}

bool PredictCard::takesMoves() const
{
    return std::ranges::any_of(m_question.answers,
                               [](const Question::Answer& answer) { return answer.move.has_value(); });
}

bool PredictCard::offer(std::uint32_t move)
{
    const auto answer = std::ranges::find(m_question.answers, move, &Question::Answer::move);
    if (answer == m_question.answers.end()) {
        const auto fault = session().run().puzzle().gameAt(*timeline().moment())->apply(move);
        refuse(fault ? translated(*fault) : tr("That is not one of the choices."));
        return false;
    }
    choose(static_cast<std::size_t>(answer - m_question.answers.begin()));
    return answer->merit == Question::Merit::Right;
}

void PredictCard::choose(std::size_t index)
{
    const Question::Answer& answer = m_question.answers[index];
    const Step next = *m_askedAt + 1;
    const bool isRight = answer.merit != Question::Merit::Wrong;
    if (m_score.spent.insert(next).second && m_question.answers.size() > 1) {
        ++m_score.asked;
        m_score.right += isRight ? 1 : 0;
        showScore();
    }
    const Message verdict = answer.merit == Question::Merit::Right ? message("Predict", "Right.")
                            : isRight ? message("Predict", "Right, but for a tie-break.")
                                      : message("Predict", "No.");
    say(translated(sentences(verdict, answer.reason)), isRight ? "success" : "error");
    m_explained = isRight ? next : *m_askedAt;
    if (isRight)
        timeline().seek({next});
}

void PredictCard::showScore()
{
    m_scoreText->setText(tr("Score: %1 of %2").arg(m_score.right).arg(m_score.asked));
}

} // namespace puzzlescope::ui
