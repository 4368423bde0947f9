#pragma once

#include "core/run/limits.h"
#include "core/tiles/heuristics/heuristic.h"

namespace puzzlescope::tiles {

/// A built-in heuristic, or a formula.
struct HeuristicEntry {
    std::string name;
    Message title;
    /// Makes the heuristic for a goal. That may take long, to build tables.
    std::function<HeuristicPtr(const Board& goal, const Limits& limits, ProgressMonitor& monitor)> make;
    /// Whether it is known never to overestimate, which alone makes an answer `optimal`. May take long, to
    /// prove it.
    std::function<bool(const Board& goal, ProgressMonitor& monitor)> isAdmissible;
    bool usesTables = false;
    bool isFormula = false;
};

/// Returns the built-in heuristics, weighted for the costs so that they stay admissible.
const std::vector<HeuristicEntry>& builtInHeuristics(MoveCosts costs = {});

/// Throws UserError if it is neither a name nor a formula.
HeuristicEntry findHeuristic(std::string_view text, MoveCosts costs = {});

const Option& heuristicOption();

} // namespace puzzlescope::tiles
