#include "core/run/limits.h"

#include "core/base/text.h"

namespace puzzlescope {

std::vector<Option> Limits::options()
{
    using enum Option::Kind;
    constexpr auto group = Option::Group::Limit;
    return {
        {"max-steps", Integer, group, message("Limits", "Step limit"),
         message("Limits", "Stop after this many steps.")},
        {"time-limit", Decimal, group, message("Limits", "Time limit (s)"),
         message("Limits", "Stop after this many seconds of searching.")},
        {"memory-limit", Integer, group, message("Limits", "Memory limit (MB)"),
         message("Limits", "Stop when the search holds this many megabytes."), "1024"},
        {"threads", Integer, group, message("Limits", "Threads"),
         message("Limits", "Use at most this many threads. The answer is the same for any number.")},
    };
}

Limits Limits::read(SettingsReader& reader)
{
    Limits limits;
    if (reader.has("max-steps"))
        limits.steps = reader.integer("max-steps", 0, lastStep);
    if (reader.has("time-limit"))
        limits.seconds = reader.decimal("time-limit", 0.001, 1e9);
    limits.megabytes = reader.integer("memory-limit", 1, mostMegabytes);
    if (reader.has("threads"))
        limits.threads = static_cast<unsigned>(reader.integer("threads", 1, 1024));
    return limits;
}

std::optional<Message> Limits::reachedBy(Step stepsTaken, double secondsSpent, std::size_t bytesHeld) const
{
    if (stepsTaken >= steps)
        return countedMessage("Limits", "The run reached its limit of %1 step(s).").arg(steps);
    if (megabytes && bytesHeld >> 20U >= *megabytes)
        return message("Limits", "The search reached its memory limit of %1 MB.").arg(*megabytes);
    if (seconds && secondsSpent >= *seconds)
        return message("Limits", "The search reached its time limit of %1 s.").arg(decimalText(*seconds, 3));
    return std::nullopt;
}

void TimedControl::poll(const Progress& progress)
{
    const Stopwatch polling;
    m_control.poll(progress);
    m_secondsHeld += polling.seconds();
    if (auto reason = m_limits.reachedBy(0, seconds(), 0))
        throw TimeUp{std::move(*reason)};
}

Result limitResult(Message reason, const Stats& stats)
{
    return {.outcome = Outcome::Limit, .reason = std::move(reason), .stats = stats};
}

Message outOfMemory()
{
    return message("Limits", "The computer had no more memory to give.");
}

} // namespace puzzlescope
