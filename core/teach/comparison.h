#pragma once

#include "core/base/text_buffer.h"
#include "core/run/problem.h"

namespace puzzlescope {

/// How one algorithm did on one set-up.
struct Standing {
    std::string racer;
    ProblemPtr problem;
    Result result;
};

/// `isFirst` brings the header.
void writeComparisonCsv(const std::vector<Standing>& standings, bool isFirst, TextBuffer& out);
/// A table with its columns lined up, and the reasons of those that did not solve it.
void writeComparisonText(const std::vector<Standing>& standings, TextBuffer& out);

} // namespace puzzlescope
