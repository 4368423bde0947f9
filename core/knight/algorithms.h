#pragma once

#include "core/knight/setup.h"
#include "core/run/problem.h"

namespace puzzlescope::knight {

using KnightAlgorithm = Algorithm<Setup>;

KnightAlgorithm dfsAlgorithm();
KnightAlgorithm warnsdorffAlgorithm();
KnightAlgorithm warnsdorffDfsAlgorithm();
KnightAlgorithm divideAlgorithm();

} // namespace puzzlescope::knight
