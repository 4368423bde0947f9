#pragma once

#include "ui/teach/handling.h"

namespace puzzlescope::ui {

const Handling& tilesHandling();

} // namespace puzzlescope::ui
