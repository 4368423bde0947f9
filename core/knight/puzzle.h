#pragma once

#include "core/run/problem.h"

namespace puzzlescope::knight {

const Puzzle& puzzle();

} // namespace puzzlescope::knight
