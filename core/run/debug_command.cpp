// Track's default way to follow a debugger's command, which is to look at each line on the way.

#include "core/base/text.h"
#include "core/run/track.h"

namespace puzzlescope {
namespace {

class LineScanner {
public:
    LineScanner(Track& track, const DebugCommand& command, ProgressMonitor& monitor)
        : m_track(track), m_command(command), m_breakpoints(command.breakpoints), m_monitor(monitor)
    {
    }

    /// Goes one line forwards. Returns true once the command is over.
    bool goForward(Place& at)
    {
        m_track.extend(saturatingAdd(at.step, 2), m_monitor);
        const Place next = after(at);
        if (next.step > m_track.reached())
            return true;
        at = next;
        return stopsAt(at);
    }

    /// Goes back a block of steps, and looks through them forwards, since tracks are quick only that way.
    /// Returns true once the command is over.
    bool goBack(Place& at)
    {
        const Place first{at.step - std::min(at.step, m_block)};
        m_block *= 2;
        std::optional<Place> found;
        for (Place place = first; place < at; place = after(place))
            found = stopsAt(place) ? place : found;
        at = found.value_or(first);
        return found || at == Place();
    }

private:
    Place after(Place place)
    {
        const bool hasMore = place.line + 1 < m_track.lineCount(place.step, m_monitor);
        return hasMore ? Place{place.step, place.line + 1} : Place{place.step + 1};
    }

    bool stopsAt(Place place)
    {
        m_monitor.poll({m_track.reached()});
        if (m_command.stopsAtSteps && place.line == 0)
            return true;
        const MomentPtr moment = m_track.moment(place, {}, m_monitor);
        const int tag = m_command.lineTagOf ? m_command.lineTagOf(*moment) : moment->code.tag;
        return moment->stack.depth < m_command.shallowerThan ||
               (m_breakpoints.stopsAt(tag, moment->code.variables) && !repeatsLineOfStep(*moment));
    }

    /// A graph search ends a step by marking again a line that it has run, which is no second visit.
    bool repeatsLineOfStep(const Moment& moment)
    {
        const Place place = moment.place;
        if (place.line > 0 || place.step == 0 || (m_track.ending() && place.step == m_track.reached()))
            return false;
        for (Place earlier = after({place.step - 1}); earlier < place; earlier = after(earlier)) {
            if (m_track.moment(earlier, {}, m_monitor)->code.tag == moment.code.tag)
                return true;
        }
        return false;
    }

    Track& m_track;
    const DebugCommand& m_command;
    CompiledBreakpoints m_breakpoints;
    ProgressMonitor& m_monitor;
    Step m_block = 1;
};

} // namespace

bool Track::follow(const DebugCommand& command, Place& at, double seconds, ProgressMonitor& monitor)
{
    LineScanner scanner(*this, command, monitor);
    for (const Stopwatch stopwatch; !(command.direction > 0 ? scanner.goForward(at) : scanner.goBack(at));) {
        if (stopwatch.seconds() > seconds)
            return false;
    }
    return true;
}

std::vector<std::string> variableNames(Track& track, ProgressMonitor& monitor)
{
    if (Outline outline = track.outline(); !outline.variables.empty())
        return std::move(outline.variables);
    // After this many steps, every algorithm has been once round its loop.
    constexpr Step steps = 4;
    track.extend(steps, monitor);
    std::vector<std::string> names;
    for (Step step = 0; step <= std::min(steps - 1, track.reached()); ++step) {
        for (int line = 0, lines = track.lineCount(step, monitor); line < lines; ++line) {
            const MomentPtr moment = track.moment({step, line}, {}, monitor);
            for (const Variable& variable : moment->code.variables) {
                const std::string stem(split(variable.name, "(").front());
                if (std::ranges::count(names, stem) == 0)
                    names.push_back(stem);
            }
        }
    }
    return names;
}

} // namespace puzzlescope
