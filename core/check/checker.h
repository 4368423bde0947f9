#pragma once

#include "core/check/playthrough.h"
#include "core/io/folders.h"

namespace puzzlescope {

/// The marks for one log. Moves count from 1.
struct Report : Playthrough {
    QString file;
    /// What it was checked against. Null if that could not be settled.
    ProblemPtr problem;
    std::optional<Step> optimalLength;
    /// The first after which the goal is no nearer.
    std::optional<Step> firstWasted;

    std::optional<Step> firstIllegal() const
    {
        return verdict == Verdict::Illegal ? std::optional(legalMoves + 1) : std::nullopt;
    }
};

/// Checks logs against one set-up or, if `given` names no part of one, each against its own.
class Checker {
public:
    /// With an "algorithm" in `given`, it also finds where a log departs from that. Throws UserError for a
    /// bad set-up.
    Checker(const Puzzle& puzzle, Settings given);

    /// A file that can't be read gets a report too.
    Report check(const FoundFile& file, Control& control);
    Report check(const LogScanner& log, Control& control);

private:
    Report checkAgainst(const LogScanner& log, const Settings& settings, Control& control);
    std::optional<Step> optimum(Settings settings, Control& control);
    std::optional<Step> findWaste(const Report& report, Control& control);

    const Puzzle& m_puzzle;
    Settings m_given;
    bool m_setupIsGiven = false;
    /// A class's logs share their set-up, and often their first moves.
    std::map<Settings, Result> m_results;
    std::map<Settings, std::optional<Step>> m_optima;
};

} // namespace puzzlescope
