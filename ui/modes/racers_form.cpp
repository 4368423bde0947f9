#include "ui/modes/racers_form.h"

#include "core/teach/race.h"
#include "core/teach/racers.h"
#include "ui/controls/options_form.h"
#include "ui/kit/fields.h"
#include "ui/kit/wording.h"

#include <QLabel>

namespace puzzlescope::ui {

RacersForm::RacersForm(Setups& setups) : SetupForm(setups)
{
    layout()->setSpacing(4);
    for (std::size_t lane = 0; lane < Race::maxRacers; ++lane)
        addLane(lane);
}

void RacersForm::addLane(std::size_t lane)
{
    const std::string name = "racer" + std::to_string(lane + 1);
    auto* const field =
        new ChoiceField(name.c_str(), [this, lane](const std::string& racer) { enter(lane, racer); });
    if (lane >= Race::fewestRacers)
        field->add(tr("Nobody"), "");
    for (const Choice& racer : usualRacers(setups().puzzle())) {
        field->beginGroup(translated(familyTitle(racerAlgorithm(setups().puzzle(), racer.value).family)));
        field->add(translated(racer.label), racer.value);
    }
    auto* const grid =
        static_cast<QGridLayout*>(addRow({{lane == 0 ? tr("Racers") : QString(), field}})->layout());
    field->setAccessibleName(tr("Racer %1").arg(lane + 1));

    QToolButton* const disclosure =
        disclosureButton(QString::fromStdString(name + "-options"), tr("Options of racer %1").arg(lane + 1));
    disclosure->setAccessibleName(disclosure->toolTip());
    connect(disclosure, &QToolButton::toggled, this, [this] { display(setups().settings()); });
    auto* const options = new OptionsForm(
        setups(), {Option::Group::Algorithm},
        [this, lane](const std::string& option, const std::string& value) {
            enterOption(lane, option, value);
        },
        name + '-');
    options->layout()->setContentsMargins(12, 2, 0, 8);
    QLabel* const mistake = plainLabel({}, "error");
    mistake->setObjectName("racerMistake");
    grid->setHorizontalSpacing(0);
    grid->addWidget(disclosure, 1, 1);
    grid->addWidget(mistake, 2, 0, 1, 2);
    grid->addWidget(options, 3, 0, 1, 2);
    m_lanes.push_back({field, disclosure, options, mistake});
}

std::vector<std::string> RacersForm::racers() const
{
    return racersOf(*setups().problem(), setups().current().racers);
}

void RacersForm::display(const Settings& /*settings*/)
{
    const Puzzle& puzzle = setups().puzzle();
    const std::vector<std::string> all = racers();
    for (std::size_t index = 0; index < m_lanes.size(); ++index) {
        const Lane& lane = m_lanes[index];
        const bool races = index < all.size();
        const Settings own =
            races ? racerSettings(puzzle, setups().problem()->settings(), all[index]) : Settings();
        const bool hasOptions =
            races &&
            !std::ranges::find(puzzle.algorithms, own.at("algorithm"), &AlgorithmInfo::name)->options.empty();
        lane.field->setPlaceholderText(races ? translated(racerTitle(puzzle, own)) : QString());
        lane.field->display(races ? usualRacerOf(puzzle, own) : "");
        lane.field->setToolTip(races ? plainTooltip(translated(racerTitle(puzzle, own))) : QString());
        lane.disclosure->setVisible(hasOptions);
        lane.options->display(own);
        lane.options->setVisible(hasOptions && lane.disclosure->isChecked());
        lane.mistake->hide();
    }
}

void RacersForm::enter(std::size_t lane, const std::string& racer)
{
    std::vector<std::string> all = racers();
    all.resize(Race::maxRacers);
    all[lane] = racer;
    std::erase(all, "");
    setups().setRacers(std::move(all));
}

void RacersForm::enterOption(std::size_t lane, const std::string& option, const std::string& value)
{
    // A field reports what was typed as it loses the focus, which may be because its racer has gone.
    const std::vector<std::string> all = racers();
    if (lane >= all.size())
        return;
    try {
        enter(lane, racerWith(setups().puzzle(), all[lane], option, value));
    } catch (const UserError& error) {
        m_lanes[lane].mistake->setText(translated(error.cause()));
        m_lanes[lane].mistake->show();
    }
}

} // namespace puzzlescope::ui
