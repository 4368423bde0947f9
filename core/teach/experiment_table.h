#pragma once

#include "core/teach/experiment.h"

namespace puzzlescope {

enum class ExperimentFormat { Text, Csv, Json, Markdown, Latex };

/// Markdown and LaTeX have the textbook's layout, and the others a row for each depth and algorithm.
std::string experimentText(const Experiment& experiment, ExperimentFormat format);

/// What the textbook's layout calls its first two columns and its two groups of columns.
struct ExperimentHeadings {
    Message depth;
    Message boards;
    Message work;
    Message branching;
};
ExperimentHeadings headingsOf(const Experiment& experiment);

/// The textbook's layout, without headings: the depth, the boards, each algorithm's mean of nodes generated,
/// and then each one's branching factor. It has a row for every depth, whether or not that has been run.
/// Over sizes, it has the size, the shortest answer found, each one's steps, and then their growth.
std::vector<std::vector<Message>> textbookRows(const Experiment& experiment);

/// Returns the note that goes beneath the table, if it needs one.
Message footnoteOf(const Experiment& experiment, bool hasBrackets = true);

} // namespace puzzlescope
