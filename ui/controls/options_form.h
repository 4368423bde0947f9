#pragma once

#include "ui/views/setup_form.h"

namespace puzzlescope::ui {

/// Fields for some groups of a puzzle's options, built from the registry. Of the algorithms' options, it
/// shows those that the settings' algorithm takes, with the choices that it takes, and none if they name no
/// algorithm.
class OptionsForm : public SetupForm {
    Q_OBJECT

public:
    using Edit = std::function<void(const std::string& option, const std::string& value)>;

    /// A field's name is `prefix` and then its option's.
    OptionsForm(Setups& setups, std::initializer_list<Option::Group> groups, const Edit& edit,
                const std::string& prefix = {});

    void display(const Settings& settings) override;

private:
    struct Row {
        const Option* option;
        QWidget* widget;
        /// Shows a value, given the option as the chosen algorithm declares it.
        std::function<void(const Option&, const std::string& value)> display;
    };

    Row makeRow(const Option& option, const std::string& name,
                const std::function<void(const std::string&)>& edit);

    std::vector<Row> m_options;
};

} // namespace puzzlescope::ui
