#include "core/run/limits.h"

#include "core/base/platform.h"
#include "core/base/text.h"

namespace puzzlescope {

std::vector<Option> Limits::options()
{
    using enum Option::Kind;
    constexpr auto group = Option::Group::Limit;
    return {
        {"max-steps", Integer, group, message("Limits", "Step limit"),
         message("Limits", "Stop after this many steps.")},
        {"time-limit",
         Decimal,
         group,
         message("Limits", "Time limit (s)"),
         message("Limits", "Stop after this many seconds of searching."),
         "",
         {},
         Option::Persistence::Scenes},
        {"memory-limit",
         Integer,
         group,
         message("Limits", "Memory limit (MB)"),
         message("Limits", "Stop when the search holds this many megabytes."),
         "1024",
         {},
         Option::Persistence::Scenes},
        {"threads",
         Integer,
         group,
         message("Limits", "Threads"),
         message("Limits", "Use at most this many threads. The answer is the same for any number."),
         "",
         {},
         Option::Persistence::None},
    };
}

Limits Limits::read(SettingsReader& reader)
{
    Limits limits;
    if (reader.has("max-steps"))
        limits.steps = reader.integer("max-steps", 0, lastStep);
    if (reader.has("time-limit"))
        limits.seconds = reader.decimal("time-limit", 0.001, 1e9);
    limits.megabytes = reader.integer("memory-limit", 1, maxMegabytes);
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

std::optional<Message> MemoryWatch::shortageAt(std::size_t bytesHeld)
{
    if (bytesHeld < m_nextLook)
        return std::nullopt;
    m_nextLook = bytesHeld + (4U << 20U);
    // A table that doubles can ask for half of what is held at once, and the desktop needs some too.
    if (const auto spare = spareMemory(); !spare || *spare > bytesHeld / 2 + (128U << 20U))
        return std::nullopt;
    return message("Limits", "The search was stopped, because the computer is nearly out of memory.");
}

void TimedMonitor::poll(const Progress& progress)
{
    const Stopwatch polling;
    m_monitor.poll(progress);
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
    return message("Limits", "The computer ran out of memory.");
}

Message causeOfException()
{
    try {
        throw;
    } catch (const UserError& error) {
        return error.cause();
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::exception& error) {
        return message("Limits", "Internal error in Puzzlescope: %1").arg(std::string_view(error.what()));
    }
}

} // namespace puzzlescope
