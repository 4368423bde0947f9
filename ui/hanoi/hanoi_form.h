#pragma once

#include "ui/shell/fields.h"
#include "ui/shell/setup_form.h"

namespace puzzlescope::ui {

class HanoiForm : public SetupForm {
    Q_OBJECT

public:
    explicit HanoiForm(Workbench& workbench);

    void display(const Settings& settings) override;

private:
    ChoiceField* makePegField(const char* option, const char* other);

    NumberField* m_disks;
    ChoiceField* m_from;
    ChoiceField* m_to;
};

} // namespace puzzlescope::ui
