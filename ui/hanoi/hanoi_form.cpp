#include "ui/hanoi/hanoi_form.h"

#include "core/hanoi/moment.h"

namespace puzzlescope::ui {

HanoiForm::HanoiForm(Workbench& workbench)
    : SetupForm(workbench),
      m_disks(new NumberField("disks", 1, hanoi::mostDisks,
                              [this](int disks) { setter("disks")(std::to_string(disks)); })),
      m_from(makePegField("from", "to")), m_to(makePegField("to", "from"))
{
    addRow({{tr("Disks"), m_disks}});
    addRow({{tr("From"), m_from}, {tr("To"), m_to}});
}

ChoiceField* HanoiForm::makePegField(const char* option, const char* other)
{
    return new ChoiceField(option, [this, option, other](const std::string& peg) {
        // Choosing the other end's peg swaps the two.
        const Settings settings = workbench().settings();
        const std::string kept = settingOf(settings, other);
        workbench().edit({{option, peg}, {other, kept == peg ? settingOf(settings, option) : kept}});
    });
}

void HanoiForm::display(const Settings& settings)
{
    const hanoi::Setup& setup =
        *static_cast<const hanoi::HanoiMoment&>(*workbench().timeline().moment()).setup;
    m_disks->display(QString::fromStdString(settingOf(settings, "disks")).toInt());
    for (ChoiceField* field : {m_from, m_to}) {
        field->clear();
        for (hanoi::Peg peg = 0; peg < setup.pegs(); ++peg)
            field->add(QString::fromStdString(setup.name(peg)), hanoi::pegName(peg));
        field->display(settingOf(settings, field == m_from ? "from" : "to"));
    }
}

} // namespace puzzlescope::ui
