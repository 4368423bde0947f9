#pragma once

#include "core/knight/rules.h"

namespace puzzlescope::knight {

enum class SquareNames { Numbers, Algebraic };

/// a to z, then aa, ab, …
std::string fileName(int column);
std::string squareName(GridSize size, Square square, SquareNames names);
/// Takes a number or an algebraic name. Throws UserError, blaming the option "start".
Square parseSquare(GridSize size, std::string_view text);

/// "(1,-2) (2,-1) …", as (columns right, rows up).
std::string jumpOrderText(const JumpOrder& order);
/// Takes any punctuation between the sixteen numbers. Throws UserError, blaming the option "jump-order".
JumpOrder parseJumpOrder(std::string_view text);

} // namespace puzzlescope::knight
