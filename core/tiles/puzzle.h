#pragma once

#include "core/run/problem.h"

namespace puzzlescope::tiles {

const Puzzle& puzzle();

} // namespace puzzlescope::tiles
