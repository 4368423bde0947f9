#pragma once

#include "core/code/program.h"
#include "core/search/policy.h"

namespace puzzlescope::search {

/// Adds what the templates resources/listings/search.* and local.* need for a search. The puzzle's own
/// template supplies Board, START, GOAL, children() and printMove(); estimate() under the switches "informed"
/// and "local"; and cost() where costs vary. The switch "euclidean" must have been set already, if it
/// applies.
void addSearchToProgram(Program& program, SearchKind kind, const OptionValues& values, MoveCosts costs);

} // namespace puzzlescope::search
