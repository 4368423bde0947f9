#pragma once

#include "core/base/progress_monitor.h"
#include "core/run/attempt.h"

namespace puzzlescope {

/// The way on from a position played by hand.
struct Advice {
    /// Advice lists at most this many moves: nobody watches more, and those of 64 disks would not fit in
    /// memory.
    static constexpr Step maxMoves = 100'000;

    enum class Kind {
        /// No way on costs less.
        Best,
        /// The move leads to the goal, but a shorter way may exist.
        Good,
        /// Proved to have no way on.
        Hopeless,
        /// The time ran out.
        Unknown
    };

    Kind kind = Kind::Unknown;
    /// The moves to the goal, or the first `maxMoves` of them.
    MoveList moves;
    /// The number of moves to the goal, if that is known.
    std::optional<Step> length;
    /// Why the position is Hopeless, or why that is Unknown.
    Message reason;
    /// The cost of all the moves, which is given only where costs vary.
    std::optional<Step> cost;
};

/// A position to play on from. Moves are in the puzzle's own coding.
class Game {
public:
    virtual ~Game() = default;
    /// Makes a move, or changes nothing and names the rule that forbids it.
    [[nodiscard]] virtual std::optional<Message> apply(std::uint32_t move) = 0;
    /// How the position falls short of the goal. Empty if it does not.
    virtual Message shortfall() const = 0;
    /// A legal move from here, as a sentence.
    virtual Message describe(std::uint32_t move) const = 0;
    /// Searches for about that long at most.
    virtual Advice advise(double seconds, ProgressMonitor& monitor) const = 0;
};

/// The position that the moves lead to from the start. Null if one of them is illegal.
std::unique_ptr<Game> gameAfter(const Problem& problem, std::span<const std::uint32_t> moves);
/// A game by hand, to watch or to carry on. The moves must be legal.
AttemptPtr attemptOf(ProblemPtr problem, MoveList moves, HelpUsed help = {});

/// The answer of a problem that `result` has solved, from its move after `made`.
Advice adviceFrom(const Problem& problem, const Result& result, Step made, ProgressMonitor& monitor);

} // namespace puzzlescope
