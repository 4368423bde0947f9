#pragma once

#include "ui/views/puzzle_display.h"

namespace puzzlescope::ui {

const PuzzleDisplay& tilesDisplay();

} // namespace puzzlescope::ui
