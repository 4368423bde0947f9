#pragma once

#include "app/arguments.h"

// One file for each subcommand. Each returns the exit status, and throws UserError for bad input.
namespace puzzlescope::app {

enum ExitStatus { Solved = 0, NotSolved = 1, BadInput = 2, LimitReached = 3 };

std::vector<Option> solveOptions();
int solveCommand(const QStringList& words);

std::vector<Option> showOptions();
int showCommand(const QStringList& words, char* program);
/// `file` may be empty.
int openWindow(const QString& file, char* program);

std::vector<Option> checkOptions();
int checkCommand(const QStringList& words);

std::vector<Option> tablesOptions();
int tablesCommand(const QStringList& words);

int listCommand(const QStringList& words);
int helpCommand();

} // namespace puzzlescope::app
