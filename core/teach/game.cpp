#include "core/teach/game.h"

#include "core/run/problem.h"

namespace puzzlescope {

Advice adviceFrom(const Problem& problem, const Result& result, Step made, Control& control)
{
    Advice advice{result.optimal ? Advice::Kind::Best : Advice::Kind::Good, {}, result.moveCount - made};
    const Range range = Range{made + 1, Advice::mostMoves}.within(result.moveCount);
    if (range.count == 0)
        return advice;
    const auto answer = problem.answerTrack(result);
    answer->extend(range.last(), control);
    answer->list(
        range, [&](const Entry& entry) { advice.moves.push_back(entry.code); }, control);
    return advice;
}

} // namespace puzzlescope
