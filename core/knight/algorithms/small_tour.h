#pragma once

#include "core/base/progress_monitor.h"
#include "core/knight/rules.h"

namespace puzzlescope::knight {

/// A path wanted through the squares of a small board.
struct SmallTourRequest {
    GridSize size;
    Square start = 0;
    /// Which squares it visits. Null for all.
    std::function<bool(Square)> includes;
    /// Judges a path that visits them all.
    std::function<bool(const std::vector<Square>&)> accepts;
};

/// Finds the requested path, which must exist, or this runs until it is interrupted. The same request always
/// gives the same path.
std::vector<Square> findSmallTour(const SmallTourRequest& request, ProgressMonitor& monitor);

} // namespace puzzlescope::knight
