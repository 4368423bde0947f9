#include "core/code/program.h"

namespace puzzlescope {

#define PUZZLE(name)                                                                                         \
    namespace name {                                                                                         \
    Program program(const Problem& problem, bool asRecursion);                                               \
    }
#include "core/puzzles.def"
#undef PUZZLE

Program programFor(const Problem& problem, bool asRecursion)
{
#define PUZZLE(kind)                                                                                         \
    if (problem.puzzle().name == #kind)                                                                      \
        return kind::program(problem, asRecursion);
#include "core/puzzles.def"
#undef PUZZLE
    return {message("Code", "This puzzle has no programs.")};
}

} // namespace puzzlescope
