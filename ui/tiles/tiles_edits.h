#pragma once

#include "core/tiles/setup.h"
#include "ui/shell/workbench.h"

// The changes of set-up that the tiles' form and stage both make.
namespace puzzlescope::ui {

/// The set-up that is running.
const tiles::Setup& runningTiles(Workbench& workbench);

/// Takes typed or pasted text. If it holds a start and a goal, takes both.
void enterStart(Workbench& workbench, const std::string& text);
void enterGoal(Workbench& workbench, const std::string& text);

/// Each leaves a puzzle that can be solved.
void shuffleStart(Workbench& workbench);
void shuffleGoal(Workbench& workbench);
void resizeTiles(Workbench& workbench, GridSize size);

} // namespace puzzlescope::ui
