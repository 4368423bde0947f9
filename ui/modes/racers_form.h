#pragma once

#include "ui/views/setup_form.h"

namespace puzzlescope::ui {

class ChoiceField;

/// Chooses the algorithms of a race.
class RacersForm : public SetupForm {
    Q_OBJECT

public:
    explicit RacersForm(Setups& setups);
    void display(const Settings& settings) override;

private:
    void enter();

    std::vector<ChoiceField*> m_fields;
};

} // namespace puzzlescope::ui
