#pragma once

#include "core/check/log_scanner.h"

namespace puzzlescope {

/// Hears what becomes of each move of a log.
class Tally {
public:
    virtual ~Tally() = default;

    /// After an illegal move the rest are only counted.
    virtual bool isPlaying() const = 0;
    /// `move` is in the puzzle's own coding.
    virtual void legal(std::uint32_t move) = 0;
    virtual void illegal(const Message& rule) = 0;
    virtual void unplayed(Step moves) = 0;
};

/// Thrown by a reader when the log is plainly in another notation.
struct OtherNotation {};

/// One way to understand a log, which plays it through the rules as it goes.
class LogReader {
public:
    virtual ~LogReader() = default;

    /// Returns false for a line that holds no moves. Throws UserError for one that makes no sense.
    virtual bool read(const LogLine& line) = 0;
    virtual void finish() {}

    /// How the position falls short of the goal. Empty if it does not.
    virtual Message shortfall() const = 0;
    virtual Message reading() const = 0;
    /// Whether a lone number before or after a list of `length` moves may be about the list, and not in it.
    virtual bool isCount(std::uint64_t number, Step length) const { return number == length; }
    /// False once it is plain that no other reading would differ.
    virtual bool hasRivals() const { return true; }
};

/// All that checking needs to know about one puzzle.
class LogDialect {
public:
    virtual ~LogDialect() = default;

    /// The columns of a table that spell a move.
    virtual std::vector<std::string> columns() const = 0;
    /// The readings to try, the likeliest first. `given` holds the options that are not to be guessed.
    virtual std::vector<std::unique_ptr<LogReader>> readers(const Problem& problem, const Settings& given,
                                                            Tally& tally) const = 0;

    /// Whether the text begins as this puzzle's transcript does.
    virtual bool isTranscript(std::string_view head) const = 0;
    /// The set-ups that a log could be for, the likeliest first. They need not be valid.
    virtual std::vector<Settings> guessSetups(const LogScanner& log, Control& control) const = 0;

    /// For a log that gives no start away: one from which its moves reach a standard goal. It is for
    /// watching only, since any log would pass a check against it.
    virtual std::optional<Settings> undoFromGoal(const LogScanner& /*log*/, Control& /*control*/) const
    {
        return std::nullopt;
    }
    /// The set-up that starts where the moves lead. Empty only if every answer is as long as any other,
    /// since any answer then counts as the shortest.
    virtual std::optional<Settings> setupAfter(const Problem& problem,
                                               std::span<const std::uint32_t> moves) const = 0;
};

} // namespace puzzlescope
