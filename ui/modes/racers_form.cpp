#include "ui/modes/racers_form.h"

#include "core/teach/race.h"
#include "core/teach/racers.h"
#include "ui/kit/fields.h"
#include "ui/kit/wording.h"

#include <QLayout>

namespace puzzlescope::ui {

RacersForm::RacersForm(Setups& setups) : SetupForm(setups)
{
    layout()->setSpacing(4);
    for (std::size_t lane = 0; lane < Race::mostRacers; ++lane) {
        auto* const field = m_fields.emplace_back(new ChoiceField(
            ("racer" + std::to_string(lane + 1)).c_str(), [this](const std::string&) { enter(); }));
        if (lane >= Race::fewestRacers)
            field->add(tr("Nobody"), "");
        for (const Choice& racer : usualRacers(setups.puzzle()))
            field->add(translated(racer.label), racer.value);
        addRow({{lane == 0 ? tr("Racers") : QString(), field}});
        field->setAccessibleName(tr("Racer %1").arg(lane + 1));
    }
}

void RacersForm::display(const Settings& /*settings*/)
{
    const std::vector<std::string> racers = racersOf(*setups().problem(), setups().current().racers);
    for (std::size_t lane = 0; lane < m_fields.size(); ++lane) {
        const std::string racer = lane < racers.size() ? racers[lane] : "";
        if (m_fields[lane]->display(racer))
            continue;
        // A scene may name options that the list does not offer.
        m_fields[lane]->add(translated(racerTitle(setups().puzzle(), racer)), racer);
        m_fields[lane]->display(racer);
    }
}

void RacersForm::enter()
{
    std::vector<std::string> racers;
    for (const ChoiceField* field : m_fields) {
        if (const QString racer = field->currentData().toString(); !racer.isEmpty())
            racers.push_back(racer.toStdString());
    }
    setups().setRacers(std::move(racers));
}

} // namespace puzzlescope::ui
