#pragma once

#include "core/base/progress_monitor.h"
#include "core/run/limits.h"

#include <algorithm>
#include <new>

namespace puzzlescope {

/// An algorithm as a value that takes one step at a time. It is finished as soon as its last step is taken.
/// It may also offer whyUnfinished(), a Message that is added to the reason when a limit stops it.
template <class T>
concept Machine = requires(T machine, const T& view) {
    machine.step();
    {
        view.steps()
    } -> std::same_as<Step>;
    {
        view.finished()
    } -> std::same_as<bool>;
    {
        view.bytes()
    } -> std::same_as<std::size_t>;
    {
        view.stats()
    } -> std::same_as<Stats>;
    {
        view.result()
    } -> std::same_as<Result>;
};

/// Steps a machine within limits, and keeps its time.
template <Machine M>
class Runner {
public:
    /// The number of steps between polls.
    static constexpr Step burst = 1024;

    Runner(M machine, const Limits& limits) : m_machine(std::move(machine)), m_limits(limits)
    {
        checkForEnd();
    }

    const M& machine() const { return m_machine; }
    const std::optional<Result>& ending() const { return m_ending; }

    void runTo(Step target, ProgressMonitor& monitor)
    {
        while (!m_ending && m_machine.steps() < target) {
            monitor.poll({m_machine.steps()});
            const Step stop = std::min({target, m_limits.steps, (m_machine.steps() / burst + 1) * burst});
            const Stopwatch stopwatch;
            try {
                while (m_machine.steps() < stop && !m_machine.finished())
                    m_machine.step();
                m_seconds += stopwatch.seconds();
                checkForEnd();
            } catch (const std::bad_alloc&) {
                end(limitResult(outOfMemory(), m_machine.stats()));
            }
        }
    }

private:
    void checkForEnd()
    {
        // Memory counts only between whole bursts, so that a run ends at the same step however it is watched.
        const std::size_t bytes = m_machine.steps() % burst == 0 ? m_machine.bytes() : 0;
        if (m_machine.finished())
            end(m_machine.result());
        else if (const auto reason = m_limits.reachedBy(m_machine.steps(), m_seconds, bytes))
            endAtLimit(*reason);
        else if (const auto shortage = m_memory.shortageAt(bytes))
            endAtLimit(*shortage);
    }

    void endAtLimit(Message reason)
    {
        if constexpr (requires { m_machine.whyUnfinished(); }) {
            if (const Message why = m_machine.whyUnfinished(); !why.empty())
                reason = sentences(reason, why);
        }
        end(limitResult(std::move(reason), m_machine.stats()));
    }

    void end(Result result)
    {
        result.stats.seconds += m_seconds;
        if (!result.stats.bytes)
            result.stats.bytes = m_machine.bytes();
        m_ending = std::move(result);
    }

    M m_machine;
    Limits m_limits;
    MemoryWatch m_memory;
    double m_seconds = 0;
    std::optional<Result> m_ending;
};

template <Machine M>
Result runToEnd(M machine, const Limits& limits, ProgressMonitor& monitor)
{
    Runner<M> runner(std::move(machine), limits);
    runner.runTo(lastStep, monitor);
    return *runner.ending();
}

} // namespace puzzlescope
