#pragma once

#include "ui/kit/fields.h"
#include "ui/views/setup_form.h"

class QCheckBox;

namespace puzzlescope::ui {

class KnightForm : public SetupForm {
    Q_OBJECT

public:
    explicit KnightForm(Setups& setups);

    void display(const Settings& settings) override;

private:
    void resizeBoard();

    NumberField* m_columns;
    NumberField* m_rows;
    TextField* m_start;
    QCheckBox* m_closed;
};

} // namespace puzzlescope::ui
