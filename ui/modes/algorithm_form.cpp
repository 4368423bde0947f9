#include "ui/modes/algorithm_form.h"

#include "ui/kit/fields.h"
#include "ui/kit/wording.h"

#include <QLabel>
#include <QPushButton>

namespace puzzlescope::ui {

AlgorithmForm::AlgorithmForm(Setups& setups)
    : SetupForm(setups), m_algorithm(new ChoiceField("algorithm", setter("algorithm"))),
      m_summary(plainLabel({}, "muted"))
{
    for (const AlgorithmInfo& algorithm : setups.puzzle().algorithms) {
        m_algorithm->beginGroup(translated(familyTitle(algorithm.family)));
        m_algorithm->add(translated(algorithm.title), algorithm.name);
        m_algorithm->setItemData(m_algorithm->count() - 1,
                                 plainTooltip(tr("%1: %2").arg(QString::fromStdString(algorithm.name),
                                                               translated(algorithm.summary))),
                                 Qt::ToolTipRole);
    }
    static_cast<QGridLayout*>(addRow({{tr("Algorithm"), m_algorithm}})->layout())->addWidget(m_summary, 2, 0);
}

void AlgorithmForm::display(const Settings& settings)
{
    m_algorithm->display(settingOf(settings, "algorithm"));
    const Problem& problem = *setups().problem();
    const Message& summary = std::ranges::find(setups().puzzle().algorithms, settingOf(settings, "algorithm"),
                                               &AlgorithmInfo::name)
                                 ->summary;
    m_summary->setText(
        problem.isAuto() && !setups().mistake()
            ? tr("%1 Here: %2.").arg(translated(summary), translated(problem.algorithm().title))
            : translated(summary));
}

WatchForm::WatchForm(Setups& setups)
    : AlgorithmForm(setups),
      m_search(
          makeViewButton(tr("Search"), tr("Show every step that the algorithm takes (V)"), View::Search)),
      m_answer(makeViewButton(tr("Answer"), tr("Show only the moves of the answer (V)"), View::Answer)),
      m_viewRow(addRow({{tr("Show"), m_search}, {{}, m_answer}}))
{
    m_search->setAccessibleName(m_search->text());
    QPushButton* const closeAttempt =
        pushButton("endReplay", tr("Back to the algorithm"), [&setups] { setups.closeAttempt(); });
    m_attemptRow = addRow({{tr("Replaying moves"), closeAttempt}});
    closeAttempt->setAccessibleName(closeAttempt->text());
}

QPushButton* WatchForm::makeViewButton(const QString& text, const QString& tip, View view)
{
    QPushButton* const button =
        pushButton(view == View::Search ? "searchView" : "answerView", text, [this, view] {
            setups().setView(view);
            // A click on the button that was down has raised it.
            display(setups().settings());
        });
    button->setToolTip(tip);
    button->setCheckable(true);
    return button;
}

void WatchForm::display(const Settings& settings)
{
    AlgorithmForm::display(settings);
    const PuzzleSetup& setup = setups().current();
    m_viewRow->setVisible(setup.problem->searches() && !setup.attempt);
    m_attemptRow->setVisible(setup.attempt != nullptr);
    m_search->setChecked(setup.view == View::Search);
    m_answer->setChecked(setup.view == View::Answer);
}

} // namespace puzzlescope::ui
