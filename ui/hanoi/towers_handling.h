#pragma once

#include "ui/teach/handling.h"

namespace puzzlescope::ui {

const Handling& towersHandling();

} // namespace puzzlescope::ui
