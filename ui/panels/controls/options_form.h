#pragma once

#include "ui/views/setup_form.h"

namespace puzzlescope::ui {

/// The rarer options, built from the registry: those that the algorithm takes, the notation and the limits.
class OptionsForm : public SetupForm {
    Q_OBJECT

public:
    explicit OptionsForm(Setups& setups);

    void display(const Settings& settings) override;

private:
    struct Row {
        const Option* option;
        QWidget* widget;
        std::function<void(const std::string&)> display;
    };

    Row makeRow(const Option& option);

    std::vector<Row> m_options;
};

} // namespace puzzlescope::ui
