#pragma once

#include "core/tiles/setup.h"
#include "ui/state/setups.h"

// The changes of set-up that the tiles' form and stage both make.
namespace puzzlescope::ui {

/// The set-up that is running.
const tiles::Setup& runningTiles(const Setups& setups);

/// Takes typed or pasted text. If it holds a start and a goal, takes both.
void enterStart(Setups& setups, const std::string& text);

/// Shuffling the start or the goal always leaves a puzzle that can be solved.
void shuffleStart(Setups& setups);
void shuffleGoal(Setups& setups);
void resizeTiles(Setups& setups, GridSize size);

} // namespace puzzlescope::ui
