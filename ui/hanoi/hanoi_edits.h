#pragma once

#include "core/hanoi/setup.h"
#include "ui/state/setups.h"

// The changes of set-up that Hanoi's form and stage both make.
namespace puzzlescope::ui {

/// The set-up that is running.
const hanoi::Setup& runningHanoi(const Setups& setups);

/// Edits the set-up, and changes to `auto` if the chosen algorithm can't take the new set-up.
void editHanoi(Setups& setups, const Settings& changes);
void enterPositions(Setups& setups, const std::string& start, const std::string& goal);

} // namespace puzzlescope::ui
