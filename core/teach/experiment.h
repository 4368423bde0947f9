#pragma once

#include "core/run/problem.h"

namespace puzzlescope {

/// Several algorithms on puzzles that grow harder: on the same boards at each of several depths or, for a
/// puzzle with a Puzzle::Growth, on one set-up at each of several sizes. Both are called depths here.
struct Experiment {
    /// One algorithm at one depth. The means are of the boards that it solved.
    struct Row {
        Step depth = 0;
        /// An index in `racers`.
        std::size_t racer = 0;
        std::size_t boards = 0;
        std::size_t solved = 0;
        /// How many searches stopped at a limit.
        std::size_t limited = 0;
        std::optional<double> length;
        std::optional<double> expanded;
        std::optional<double> generated;
        std::optional<double> maxFrontier;
        /// The b for which b + b² + … + b^depth is the mean of `generated`. Over sizes, it is the factor by
        /// which the steps have grown since the size before.
        std::optional<double> branching;
        /// The run that generated the median number of nodes. Null if there are no boards.
        ProblemPtr typical;
        /// Over sizes, how the one run ended. Empty if the algorithm can't take that size.
        std::optional<Result> result;

        /// What is plotted: the steps of the one run if that ended by itself, or else the mean of
        /// `generated`.
        std::optional<double> work() const
        {
            if (!result)
                return generated;
            return limited > 0 ? std::nullopt : std::optional(static_cast<double>(result->stats.steps));
        }
    };

    /// `given` has values for options(). Throws UserError.
    Experiment(const Puzzle& of, const Settings& common, const Settings& given);

    static std::vector<Option> options(const Puzzle& puzzle);
    bool isOverSizes() const { return !puzzle->growth.sizeOption.empty(); }

    /// Adds the rows of one depth after another, and calls `grown` after each depth. They do not depend on
    /// the number of threads.
    void run(ProgressMonitor& monitor, const std::function<void()>& grown = {});

    /// Returns the worst outcome that any of the searches had.
    Outcome outcome() const;

    const Puzzle* puzzle;
    Settings setup;
    std::vector<std::string> racers;
    std::vector<Step> depths;
    std::size_t count = 0;
    std::uint64_t seed = 0;
    std::vector<Row> rows;
    /// Says where boards could not be found, or an algorithm could not run.
    Message remark;

private:
    std::vector<Settings> setupsAt(Step depth, ProgressMonitor& monitor);
    /// Returns null, and adds to the remark, if the algorithm can't take that size.
    ProblemPtr problemFor(const Settings& own, Step depth, std::size_t racer);
};

} // namespace puzzlescope
