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

/// What several answers to one set-up prove about the best.
struct BestAnswer {
    /// The lowest cost so far. It is a length unless costs vary.
    Step cost = lastStep;
    /// Whether some algorithm guarantees that none is better.
    bool isProved = false;

    void add(const Problem& problem, const Result& result);
};

/// Writes a row for each standing, after the headings if `isFirst`.
void writeComparisonCsv(const std::vector<Standing>& standings, bool isFirst, TextBuffer& out);
/// A table with its columns lined up, and why any did not solve it or is not best. Its `optimal` is a
/// verdict, and is left out unless `lengthsVary`.
void writeComparisonText(const std::vector<Standing>& standings, bool lengthsVary, TextBuffer& out);

} // namespace puzzlescope
