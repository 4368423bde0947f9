#pragma once

#include "app/subcommands.h"

namespace puzzlescope::app {

/// Returns the program's own help, which has a line for each subcommand.
std::string overviewHelp(const std::vector<Subcommand>& all);
/// If `puzzleName` names a puzzle that the subcommand takes, the help is only of what applies to that puzzle.
std::string subcommandHelp(const Subcommand& subcommand, std::string_view puzzleName);

} // namespace puzzlescope::app
