#pragma once

#include "core/base/progress_monitor.h"
#include "core/run/result.h"

namespace puzzlescope {

/// When a search must stop. A default Limits has none.
struct Limits {
    static constexpr std::uint64_t maxMegabytes = 1'048'576;

    Step steps = lastStep;
    std::optional<double> seconds;
    std::optional<std::uint64_t> megabytes;
    /// The most threads to use, or 0 for one for each core.
    unsigned threads = 0;

    static std::vector<Option> options();
    static Limits read(SettingsReader& reader);

    /// Names the limit that this much work has reached, if any.
    std::optional<Message> reachedBy(Step stepsTaken, double secondsSpent, std::size_t bytesHeld) const;
};

/// Stops a growing search before the machine runs out, whatever its limit and however many run beside it.
class MemoryWatch {
public:
    /// Returns the reason to stop, if memory is short. It asks the system only after every few megabytes.
    std::optional<Message> shortageAt(std::size_t bytesHeld);

private:
    std::size_t m_nextLook = 32U << 20U;
};

/// Applies a time limit to work that is not a Machine. Time for which the outer monitor pauses it does not
/// count.
class TimedMonitor final : public ProgressMonitor {
public:
    struct TimeUp {
        Message reason;
    };

    TimedMonitor(ProgressMonitor& monitor, const Limits& limits)
        : m_monitor(monitor), m_limits{.seconds = limits.seconds}
    {
    }

    /// Polls the outer monitor, and throws TimeUp when the time limit has passed.
    void poll(const Progress& progress) override;
    double seconds() const { return m_stopwatch.seconds() - m_secondsHeld; }

private:
    ProgressMonitor& m_monitor;
    Limits m_limits;
    Stopwatch m_stopwatch;
    double m_secondsHeld = 0;
};

Result limitResult(Message reason, const Stats& stats);
Message outOfMemory();
/// Describes the exception that is being handled, which must not leave its thread.
Message causeOfException();

} // namespace puzzlescope
