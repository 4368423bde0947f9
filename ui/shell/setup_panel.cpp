#include "ui/shell/setup_panel.h"

#include "ui/shell/fields.h"
#include "ui/shell/icons.h"
#include "ui/shell/options_form.h"
#include "ui/shell/wording.h"
#include "ui/teach/racers_form.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace puzzlescope::ui {

SetupPanel::SetupPanel(Workbench& workbench, SetupForm* puzzleForm)
    : SetupForm(workbench), m_puzzleForm(puzzleForm), m_mistake(plainLabel({}, "error")),
      m_algorithm(new ChoiceField("algorithm", setter("algorithm"))), m_summary(plainLabel({}, "muted")),
      m_options(new OptionsForm(workbench))
{
    layout()->setContentsMargins(4, 6, 8, 6);
    addRow({{{}, m_puzzleForm}});
    m_mistake->setObjectName("mistake");
    layout()->addWidget(m_mistake);

    for (const AlgorithmInfo& algorithm : workbench.puzzle().algorithms) {
        m_algorithm->add(translated(algorithm.title), algorithm.name);
        m_algorithm->setItemData(m_algorithm->count() - 1,
                                 plainTooltip(tr("%1: %2").arg(QString::fromStdString(algorithm.name),
                                                               translated(algorithm.summary))),
                                 Qt::ToolTipRole);
    }
    m_algorithmRow = addRow({{tr("Algorithm"), m_algorithm}});
    static_cast<QGridLayout*>(m_algorithmRow->layout())->addWidget(m_summary, 2, 0);
    m_racers = new RacersForm(workbench);
    addRow({{{}, m_racers}});

    m_search =
        makeViewButton(tr("Search"), tr("Watch every step that the algorithm takes (V)"), View::Search);
    m_answer = makeViewButton(tr("Answer"), tr("Watch only the moves of the answer (V)"), View::Answer);
    m_viewRow = addRow({{tr("Watch"), m_search}, {{}, m_answer}});
    m_search->setAccessibleName(m_search->text());

    auto* const endReplay = new QPushButton(tr("Back to the algorithm"));
    endReplay->setObjectName("endReplay");
    endReplay->setFocusPolicy(Qt::TabFocus);
    connect(endReplay, &QPushButton::clicked, &workbench, &Workbench::endReplay);
    m_replayRow = addRow({{tr("Replaying a log"), endReplay}});
    endReplay->setAccessibleName(endReplay->text());

    addOptions();
    static_cast<QVBoxLayout*>(layout())->addStretch();
    connect(&workbench, &Workbench::setupChanged, this, [this] { display(this->workbench().settings()); });
}

QPushButton* SetupPanel::makeViewButton(const QString& text, const QString& tip, View view)
{
    auto* const button = new QPushButton(text);
    button->setObjectName(view == View::Search ? "searchView" : "answerView");
    button->setToolTip(tip);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, button, view] {
        button->setChecked(true);
        workbench().setView(view);
    });
    return button;
}

void SetupPanel::addOptions()
{
    auto* const disclosure = new QToolButton;
    disclosure->setObjectName("options");
    disclosure->setText(tr("Options"));
    disclosure->setToolTip(tr("Orders, tie-breaks, notation and limits"));
    disclosure->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    disclosure->setIcon(icon(Symbol::Next, &Theme::muted));
    disclosure->setCheckable(true);
    layout()->addWidget(disclosure);
    QWidget* const row = addRow({{{}, m_options}});
    row->hide();
    connect(disclosure, &QToolButton::toggled, this, [disclosure, row](bool open) {
        disclosure->setIcon(icon(open ? Symbol::Down : Symbol::Next, &Theme::muted));
        row->setVisible(open);
    });
}

void SetupPanel::display(const Settings& settings)
{
    m_puzzleForm->display(settings);
    m_options->display(settings);
    m_algorithm->display(settingOf(settings, "algorithm"));

    const Problem& problem = *workbench().problem();
    const Message& summary = workbench().puzzle().algorithms[m_algorithm->currentIndex()].summary;
    m_summary->setText(
        problem.isAuto() && problem.algorithm().name != "auto" && !workbench().mistake()
            ? tr("%1 Here: %2.").arg(translated(summary), translated(problem.algorithm().title))
            : translated(summary));
    const Mode mode = workbench().mode();
    m_algorithmRow->setVisible(mode == Mode::Watch || mode == Mode::Predict);
    m_racers->parentWidget()->setVisible(mode == Mode::Race);
    m_racers->display(settings);
    m_viewRow->setVisible(mode == Mode::Watch && problem.searches() && !workbench().isReplaying());
    m_replayRow->setVisible(workbench().isReplaying());
    m_search->setChecked(workbench().view() == View::Search);
    m_answer->setChecked(workbench().view() == View::Answer);

    showMistake();
}

void SetupPanel::showMistake()
{
    const auto& mistake = workbench().mistake();
    m_mistake->setText(mistake ? translated(mistake->cause()) : QString());
    m_mistake->setVisible(mistake.has_value());
    if (!mistake)
        return;
    // It goes under the row of the field at fault or, if none is showing, under the puzzle's form.
    const QWidget* const field =
        mistake->option().empty() ? nullptr : findChild<QWidget*>(QString::fromStdString(mistake->option()));
    QWidget* const row = (field && field->isVisible() ? field : m_puzzleForm)->parentWidget();
    auto* const rows = static_cast<QVBoxLayout*>(row->parentWidget()->layout());
    m_mistake->parentWidget()->layout()->removeWidget(m_mistake);
    rows->insertWidget(rows->indexOf(row) + 1, m_mistake);
    m_mistake->show();
    QTimer::singleShot(50, this, [this] {
        if (auto* const scroller = qobject_cast<QScrollArea*>(parentWidget()->parentWidget()))
            scroller->ensureWidgetVisible(m_mistake, 0, 10);
    });
}

} // namespace puzzlescope::ui
