#pragma once

#include "ui/views/puzzle_display.h"

namespace puzzlescope::ui {

const PuzzleDisplay& towersDisplay();

} // namespace puzzlescope::ui
