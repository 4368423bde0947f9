#pragma once

#include "core/knight/notation.h"
#include "core/knight/rank.h"
#include "core/run/limits.h"
#include "core/run/problem.h"

namespace puzzlescope::knight {

struct Setup {
    GridSize size;
    Square start = 0;
    bool closed = false;
    JumpOrder jumps = standardJumps;
    /// The user's rule for ranking jumps. It is empty for Warnsdorff's own.
    std::optional<Rank> rank;
    /// The values of the options that the algorithm declares.
    OptionValues values;
    SquareNames squareNames = SquareNames::Numbers;
    Limits limits;

    std::string name(Square square) const { return squareName(size, square, squareNames); }

    double rankOf(Square square, int exits) const { return rank ? rank->of(square, exits) : exits; }

    static std::vector<Option> options();
    static Setup read(SettingsReader& reader, const AlgorithmInfo& algorithm);
};

const Option& jumpOrderOption();

using SetupPtr = std::shared_ptr<const Setup>;

/// Throws std::bad_any_cast for another puzzle's problem.
inline SetupPtr setupOf(const Problem& problem)
{
    return std::any_cast<SetupPtr>(problem.typedSetup());
}

} // namespace puzzlescope::knight
