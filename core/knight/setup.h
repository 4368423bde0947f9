#pragma once

#include "core/knight/notation.h"
#include "core/run/limits.h"
#include "core/run/problem.h"

namespace puzzlescope::knight {

/// How Warnsdorff's rule chooses among jumps with equally few onward jumps.
enum class TieBreak { First, Last, FarFromCentre };

struct Setup {
    GridSize size;
    Square start = 0;
    bool closed = false;
    JumpOrder jumps = standardJumps;
    TieBreak tieBreak = TieBreak::First;
    SquareNames squareNames = SquareNames::Numbers;
    Limits limits;

    std::string name(Square square) const { return squareName(size, square, squareNames); }

    static std::vector<Option> options();
    static Setup read(SettingsReader& reader, const std::vector<std::string>& algorithmOptions);
};

using SetupPtr = std::shared_ptr<const Setup>;

/// The problem must be of this puzzle.
inline SetupPtr setupOf(const Problem& problem)
{
    return std::static_pointer_cast<const Setup>(problem.typedSetup());
}

} // namespace puzzlescope::knight
