#pragma once

#include "ui/kit/fields.h"
#include "ui/views/setup_form.h"

class QCheckBox;

namespace puzzlescope::ui {

class HanoiForm : public SetupForm {
    Q_OBJECT

public:
    explicit HanoiForm(Setups& setups);

    void display(const Settings& settings) override;

private:
    ChoiceField* makePegField(const char* option, const char* other);
    TextField* makePositionField(const char* option);
    /// Goes back to moving a whole tower, with the numbers of disks and pegs in the fields.
    void enterTower();

    NumberField* m_disks;
    NumberField* m_pegs;
    ChoiceField* m_from;
    ChoiceField* m_to;
    TextField* m_start;
    TextField* m_goal;
    ChoiceField* m_rules;
    QCheckBox* m_anyPositions;
    QWidget* m_towerRow = nullptr;
    QWidget* m_startRow = nullptr;
    QWidget* m_goalRow = nullptr;
};

} // namespace puzzlescope::ui
