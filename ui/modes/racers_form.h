#pragma once

#include "ui/views/setup_form.h"

class QLabel;
class QToolButton;

namespace puzzlescope::ui {

class ChoiceField;

/// Chooses the algorithms of a race, and the options of each.
class RacersForm : public SetupForm {
    Q_OBJECT

public:
    explicit RacersForm(Setups& setups);
    void display(const Settings& settings) override;

private:
    struct Lane {
        ChoiceField* field;
        QToolButton* disclosure;
        SetupForm* options;
        QLabel* mistake;
    };

    void addLane(std::size_t lane);
    std::vector<std::string> racers() const;
    /// Puts a racer in a lane. An empty name takes the lane's racer out of the race.
    void enter(std::size_t lane, const std::string& racer);
    void enterOption(std::size_t lane, const std::string& option, const std::string& value);

    std::vector<Lane> m_lanes;
};

} // namespace puzzlescope::ui
