#pragma once

#include "core/hanoi/setup.h"
#include "ui/shell/workbench.h"

// The changes of set-up that Hanoi's form and stage both make.
namespace puzzlescope::ui {

/// The set-up that is running.
const hanoi::Setup& runningHanoi(Workbench& workbench);

/// Edits, and goes over to `auto` if the chosen algorithm can't take the new set-up.
void editHanoi(Workbench& workbench, const Settings& changes);
void enterPositions(Workbench& workbench, const std::string& start, const std::string& goal);

} // namespace puzzlescope::ui
