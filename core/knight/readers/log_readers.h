#pragma once

#include "core/check/log_dialect.h"
#include "core/knight/readers/written_squares.h"
#include "core/knight/setup.h"

namespace puzzlescope::knight {

/// For names, numbers, coordinate pairs and grids of visit numbers. With `ownNotation`, only as our logs have
/// them.
std::vector<std::unique_ptr<LogReader>> squareReaders(const SetupPtr& setup, bool ownNotation, Tally& tally);

} // namespace puzzlescope::knight
