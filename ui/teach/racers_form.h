#pragma once

#include "ui/shell/setup_form.h"

namespace puzzlescope::ui {

class ChoiceField;

/// Chooses the algorithms of a race.
class RacersForm : public SetupForm {
    Q_OBJECT

public:
    explicit RacersForm(Workbench& workbench);
    void display(const Settings& settings) override;

private:
    void enter();

    std::vector<ChoiceField*> m_fields;
};

} // namespace puzzlescope::ui
