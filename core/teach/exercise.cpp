#include "core/teach/exercise.h"

namespace puzzlescope {

Exercises tooFewExercises(std::uint64_t existing, std::size_t wanted)
{
    return {Outcome::Unsolvable,
            existing == 0 ? message("Exercises", "No position of this puzzle is at that depth.")
                          : countedMessage("Exercises", "This puzzle has only %1 such position(s), not %2.")
                                .arg(existing)
                                .arg(wanted)};
}

Exercises exercisesNotFound(std::size_t found, std::size_t wanted)
{
    return {
        Outcome::Limit,
        message(
            "Exercises",
            "The search found only %1 of %2 within its budget. More may exist; try another depth or seed.")
            .arg(found)
            .arg(wanted)};
}

} // namespace puzzlescope
