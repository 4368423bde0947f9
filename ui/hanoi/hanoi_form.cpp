#include "ui/hanoi/hanoi_form.h"

#include "ui/hanoi/hanoi_edits.h"
#include "ui/kit/wording.h"

#include <QCheckBox>

namespace puzzlescope::ui {

HanoiForm::HanoiForm(Setups& setups)
    : SetupForm(setups), m_disks(new NumberField("disks", 1, hanoi::maxDisks, [this](int) { enterTower(); })),
      m_pegs(new NumberField("pegs", 3, hanoi::maxPegs, [this](int) { enterTower(); })),
      m_from(makePegField("from", "to")), m_to(makePegField("to", "from")),
      m_start(makePositionField("start")), m_goal(makePositionField("goal")),
      m_rules(new ChoiceField("rules",
                              [&setups](const std::string& rules) {
                                  editHanoi(setups, {{"rules", rules}});
                              })),
      m_anyPositions(
          checkBox("anyPositions", tr("Any positions"),
                   tr("Start and end with the disks anywhere. You can also drag them on the stage."),
                   [this, &setups](bool any) {
                       if (any)
                           enterPositions(setups, positionText(runningHanoi(setups).start),
                                          positionText(runningHanoi(setups).goal));
                       else
                           enterTower();
                   }))
{
    m_rules->add(std::ranges::find(setups.puzzle().options, "rules", &Option::name)->choices);

    addRow({{tr("Disks"), m_disks}, {tr("Pegs"), m_pegs}});
    m_towerRow = addRow({{tr("From"), m_from}, {tr("To"), m_to}});
    m_startRow = addRow({{tr("Start"), m_start}});
    m_goalRow = addRow({{tr("Goal"), m_goal}});
    addRow({{{}, m_anyPositions}});
    addRow({{tr("Rules"), m_rules}});
}

ChoiceField* HanoiForm::makePegField(const char* option, const char* other)
{
    return new ChoiceField(option, [this, option, other](const std::string& peg) {
        // Choosing the other end's peg swaps the two.
        const Settings settings = setups().settings();
        const std::string kept = settingOf(settings, other);
        editHanoi(setups(), {{option, peg}, {other, kept == peg ? settingOf(settings, option) : kept}});
    });
}

TextField* HanoiForm::makePositionField(const char* option)
{
    auto* const field = new TextField(option, [this](const std::string&) {
        enterPositions(setups(), m_start->text().toStdString(), m_goal->text().toStdString());
    });
    field->setToolTip(
        tr("Write each peg's disks from the bottom up, with a slash between pegs, as in 3/2 1/"));
    return field;
}

void HanoiForm::enterTower()
{
    Settings changes{{"disks", std::to_string(m_disks->value())},
                     {"pegs", std::to_string(m_pegs->value())},
                     {"start", ""},
                     {"goal", ""}};
    if (m_pegs->value() != runningHanoi(setups()).pegs())
        changes.insert({{"from", ""}, {"to", ""}});
    editHanoi(setups(), changes);
}

void HanoiForm::display(const Settings& settings)
{
    const hanoi::Setup& setup = runningHanoi(setups());
    m_disks->display(QString::fromStdString(settingOf(settings, "disks")).toInt());
    m_pegs->display(QString::fromStdString(settingOf(settings, "pegs")).toInt());
    for (ChoiceField* field : {m_from, m_to}) {
        field->clear();
        for (hanoi::Peg peg = 0; peg < setup.pegs(); ++peg)
            field->add(QString::fromStdString(setup.name(peg)), hanoi::pegName(peg));
        field->display(settingOf(settings, field == m_from ? "from" : "to"));
    }
    m_start->display(settings.contains("start") ? settings.at("start") : positionText(setup.start));
    m_goal->display(settings.contains("goal") ? settings.at("goal") : positionText(setup.goal));
    m_rules->display(settingOf(settings, "rules"));

    const bool any = settings.contains("start") || settings.contains("goal");
    m_anyPositions->setChecked(any);
    m_towerRow->setVisible(!any);
    m_startRow->setVisible(any);
    m_goalRow->setVisible(any);
}

} // namespace puzzlescope::ui
