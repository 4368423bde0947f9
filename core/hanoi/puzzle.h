#pragma once

#include "core/run/problem.h"

namespace puzzlescope::hanoi {

const Puzzle& puzzle();

} // namespace puzzlescope::hanoi
