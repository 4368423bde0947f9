#pragma once

#include "core/check/log_dialect.h"

namespace puzzlescope {

/// From best to worst.
enum class Verdict { Solved, Incomplete, Illegal, Unreadable };

/// A log played through the rules, in the reading that suits it best.
struct Playthrough {
    /// Enough for any answer that is not computed on demand, and 64 MB.
    static constexpr std::size_t mostKeptMoves = 1 << 24;

    Verdict verdict = Verdict::Unreadable;
    /// Every move listed, legal or not.
    Step length = 0;
    Step legalMoves = 0;
    /// The legal moves, up to the most that are kept.
    MoveList moves;
    /// The first legal move that differs from the reference, counted from 1.
    std::optional<Step> firstDeparture;
    Message reading;
    Message reason;

    bool isBetterThan(const Playthrough& other) const;
};

/// `reference` may be null; otherwise it is an answer, extended to its end. Bad input is a verdict, not an
/// exception.
Playthrough playThrough(const LogScanner& log, const Problem& problem, const Settings& given,
                        Track* reference, Control& control);

} // namespace puzzlescope
