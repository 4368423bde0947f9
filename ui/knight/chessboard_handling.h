#pragma once

#include "ui/teach/handling.h"

namespace puzzlescope::ui {

const Handling& chessboardHandling();

} // namespace puzzlescope::ui
