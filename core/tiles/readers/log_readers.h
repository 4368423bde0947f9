#pragma once

#include "core/check/log_dialect.h"
#include "core/tiles/setup.h"

namespace puzzlescope::tiles {

/// For directions, sequences of boards, and tile numbers. With `directionsGiven`, only the set-up's kind of
/// direction.
std::vector<std::unique_ptr<LogReader>> slideReaders(const SetupPtr& setup, bool directionsGiven,
                                                     Tally& tally);

/// Whether a line holds nothing but numbers and blanks.
bool isNumbersLine(const LogLine& line);

} // namespace puzzlescope::tiles
