#include "core/hanoi/algorithms/call_track.h"

#include "core/hanoi/algorithms/call_stop_finder.h"
#include "core/hanoi/algorithms/move_question.h"

namespace puzzlescope::hanoi {

CallTrack::CallTrack(SetupPtr setup, std::unique_ptr<const Recursion> recursion) : m_setup(std::move(setup))
{
    const Stopwatch stopwatch;
    m_calls = std::make_shared<const CallGraph>(std::move(recursion));
    const Step length = m_calls->root().length;
    const Stats stats{std::min(length, m_setup->limits.steps), stopwatch.seconds()};
    if (stats.steps < length)
        m_ending = limitResult(*m_setup->limits.reachedBy(length, 0, 0), stats);
    else
        m_ending =
            Result{.outcome = Outcome::Solved, .optimal = m_calls->recursion().isOptimal(), .stats = stats};
    m_ending->moveCount = stats.steps;
}

Outline CallTrack::outline() const
{
    Outline outline = answerOutline(*m_setup);
    outline.pseudocode = m_calls->recursion().pseudocode();
    std::vector<std::string> panels = m_calls->recursion().extraPanels();
    panels.insert(panels.begin(), "recursion");
    outline.panels.insert(outline.panels.begin() + 1, panels.begin(), panels.end());
    outline.panels.insert(outline.panels.begin(), {"pseudocode", "stack"});
    return outline;
}

int CallTrack::lineCount(Step step, ProgressMonitor& /*monitor*/)
{
    CallGraph::Frames frames = m_calls->framesAt(step);
    for (int count = 1;; ++count) {
        CallGraph::nextLine(frames);
        if (frames.empty() || (frames.back().edge() && !frames.back().edge()->callee))
            return count;
    }
}

MomentPtr CallTrack::moment(Place place, Detail /*detail*/, ProgressMonitor& /*monitor*/)
{
    return momentAt(place);
}

std::shared_ptr<HanoiMoment> CallTrack::momentAt(Place place) const
{
    const CallGraph::Frames frames = m_calls->framesAt(place.step);
    auto moment = std::make_shared<HanoiMoment>(m_setup, m_calls->positionAt(frames));
    moment->place = place;
    moment->calls = m_calls;
    moment->frames = frames;
    if (place.step > 0)
        moment->move = moment->frames.back().edge()->move;
    for (int line = 0; line < place.line; ++line)
        CallGraph::nextLine(moment->frames);

    const CallGraph::Frame& top = moment->frames.back();
    moment->code = codeOf(*m_calls, top);
    moment->stack = describeStack(moment->frames);
    tellMove(*moment, m_calls->root().length);
    if (place.line > 0)
        moment->narration = narrateLine(top);
    moment->counts.push_back({message("Hanoi", "Call depth"), quantity(moment->frames.size())});
    return moment;
}

Message CallTrack::narrateLine(const CallGraph::Frame& top) const
{
    const Recursion& recursion = m_calls->recursion();
    const std::string name = recursion.callText(top.node->call);
    if (top.edge())
        return message("Hanoi", "%1 calls %2.").arg(name).arg(recursion.callText(top.edge()->callee->call));
    if (top.node->body.empty())
        return message("Hanoi", "%1 has no disk to move, and returns at once.").arg(name);
    if (top.isReturning())
        return message("Hanoi", "%1 has done its work, and returns.").arg(name);
    return countedMessage("Hanoi", "%2 begins: it will make %1 move(s).").arg(top.node->length).arg(name);
}

Stack CallTrack::describeStack(const CallGraph::Frames& frames) const
{
    Stack stack{{}, frames.size()};
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
        Message state = frame->isReturning() ? message("Hanoi", "returns") : message("Hanoi", "begins");
        if (const CallGraph::Edge* edge = frame->edge(); edge && edge->callee) {
            const auto callsBefore =
                std::ranges::count_if(std::span(frame->node->body).first(frame->at),
                                      [](const CallGraph::Edge& done) { return done.callee; });
            state = callsBefore == 0   ? message("Hanoi", "in its first call")
                    : callsBefore == 1 ? message("Hanoi", "in its second call")
                                       : message("Hanoi", "in a later call");
        } else if (edge) {
            state = message("Hanoi", "moves disk %1").arg(edge->move.disk);
        }
        const Call& call = frame->node->call;
        stack.frames.push_back(
            {verbatim(m_calls->recursion().callText(call)), state, m_calls->recursion().arguments(call)});
    }
    return stack;
}

void CallTrack::list(Range range, const EntrySink& sink, ProgressMonitor& monitor)
{
    if (range.count == 0)
        return;
    CallGraph::Frames frames = m_calls->framesAt(range.first - 1);
    listMoves(range, sink, monitor, [&](Step) { return CallGraph::nextMove(frames); });
}

std::uint64_t CallTrack::eventCount(std::size_t event, Step step, ProgressMonitor& /*monitor*/)
{
    return m_calls->movesOf(static_cast<Disk>(event) + 1, step);
}

bool CallTrack::follow(const DebugCommand& command, Place& at, double /*seconds*/,
                       ProgressMonitor& /*monitor*/)
{
    // A limit may end the run before the recursion ends.
    const Place found = followCalls(*m_calls, command, at);
    at = found.step > reached() ? std::max(at, Place{reached()}) : found;
    return true;
}

Question CallTrack::question(Step step, ProgressMonitor& monitor)
{
    return moveQuestion(*momentAt({step}),
                        dynamic_cast<const HanoiMoment&>(*moment({step + 1}, {}, monitor)));
}

} // namespace puzzlescope::hanoi
