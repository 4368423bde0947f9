#include "ui/tiles/tiles_form.h"

#include "core/tiles/goals.h"
#include "ui/kit/wording.h"
#include "ui/tiles/tiles_edits.h"

#include <QCheckBox>

namespace puzzlescope::ui {

TilesForm::TilesForm(Setups& setups)
    : SetupForm(setups), m_columns(makeSideField("columns")), m_rows(makeSideField("rows")),
      m_start(new TextField("start", [&setups](const std::string& text) { enterStart(setups, text); })),
      m_standardGoal(new ChoiceField("standardGoal", setter("goal"))),
      m_goal(new TextField("goal", setter("goal"))), m_cost(new ChoiceField("cost", setter("cost"))),
      m_searchAnyway(flagField("search-anyway", tr("Search anyway"),
                               tr("Parity shows that this goal can't be reached. Search all the same, and "
                                  "watch the search run out of boards.")))
{
    addRow({{tr("Columns"), m_columns}, {tr("Rows"), m_rows}});
    for (TextField* field : {m_start, m_goal})
        field->setToolTip(tr("Type or paste the tiles row by row, with 0 for the blank"));
    addBoardRow(tr("Start"), m_start, "shuffleStart", shuffleStart);

    m_standardGoal->add(tiles::standardGoals());
    m_standardGoal->setPlaceholderText(tr("Your own"));
    m_goal->setAccessibleName(tr("Goal board"));
    addBelow(*addBoardRow(tr("Goal"), m_standardGoal, "shuffleGoal", shuffleGoal), m_goal);

    m_cost->add(tiles::costOption().choices);
    m_cost->setToolTip(plainTooltip(translated(tiles::costOption().help)));
    addRow({{translated(tiles::costOption().label), m_cost}});

    m_searchAnywayRow = addRow({{{}, m_searchAnyway}});
}

NumberField* TilesForm::makeSideField(const char* name)
{
    return new NumberField(name, tiles::shortestSide, tiles::longestSide, [this](int) {
        resizeTiles(setups(), {m_columns->value(), m_rows->value()});
    });
}

QWidget* TilesForm::addBoardRow(const QString& label, QWidget* field, const char* buttonName,
                                void (*shuffle)(Setups&))
{
    QWidget* const row = addRow({{label, field}});
    addLink(*row, buttonName, tr("Shuffle"), tr("Shuffle this board. The result can always be solved."),
            [this, shuffle] { shuffle(setups()); });
    return row;
}

void TilesForm::display(const Settings& settings)
{
    const tiles::Setup& setup = runningTiles(setups());
    const QStringList sides = QString::fromStdString(settingOf(settings, "size")).split(u'x');
    m_columns->display(sides.first().toInt());
    m_rows->display(sides.last().toInt());
    m_start->display(settingOf(settings, "start"));
    const std::string goal = settingOf(settings, "goal");
    m_goal->display(m_standardGoal->display(goal) ? tiles::boardText(setup.goal) : goal);
    m_cost->display(settings.contains("cost") ? settings.at("cost") : tiles::costOption().defaultValue);
    m_searchAnyway->setChecked(setup.searchAnyway);
    m_searchAnywayRow->setVisible(!tiles::canReach(setup.start, setup.goal));
}

} // namespace puzzlescope::ui
