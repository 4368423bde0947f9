#pragma once

#include "core/run/problem.h"

#include <QStringList>

namespace puzzlescope::app {

/// A subcommand's line in the table that main(), the help and the manual page all read.
struct Subcommand {
    struct Example {
        std::string purpose;
        /// What follows "puzzlescope" in each command. The tests run them in order.
        std::vector<std::string> commands;
    };

    std::string name;
    std::string summary;
    /// Returns the exit status, and throws UserError for bad input.
    int (*run)(const QStringList&) = nullptr;
    /// The subcommand's own options, apart from the puzzle's.
    std::vector<Option> options;
    /// Null unless its own options depend on the puzzle.
    std::vector<Option> (*optionsFor)(const Puzzle&) = nullptr;
    /// The ways to call it, after its name. A form begins with PUZZLE, with the name of the one puzzle that
    /// it is for, or with anything else if it takes no puzzle.
    std::vector<std::string> forms{"PUZZLE [OPTIONS]"};
    /// The puzzle's options that do not apply, by group and by name.
    std::vector<Option::Group> unusedGroups;
    std::vector<std::string> unusedOptions;
    /// If there are any, only these of the puzzle's options apply.
    std::vector<std::string> onlyOptions;
    std::vector<Example> examples;
};

std::vector<Subcommand> subcommands();

} // namespace puzzlescope::app
