#include "core/hanoi/algorithms/call_stop_finder.h"

namespace puzzlescope::hanoi {
namespace {

int lastLineOf(const CallGraph::Node& node)
{
    return node.body.empty() ? -1 : static_cast<int>(node.body.size());
}

class CallStopFinder {
public:
    CallStopFinder(const CallGraph& calls, const DebugCommand& command)
        : m_calls(calls), m_breakpoints(command.breakpoints)
    {
    }

    bool catches(const CallGraph::Frame& frame) const
    {
        const CodeStop code = codeOf(m_calls, frame);
        return m_breakpoints.stopsAt(code.tag, code.variables);
    }

    /// Going forward or back by a line returns false at that end of the run.
    bool goForward(CallGraph::Frames& frames)
    {
        if (const CallGraph::Node* callee = calleeWithStop(frames.back()))
            frames.push_back({callee});
        else if (frames.back().at < lastLineOf(*frames.back().node))
            ++frames.back().at;
        else if (frames.size() > 1)
            CallGraph::nextLine(frames);
        else
            return false;
        return true;
    }

    bool goBack(CallGraph::Frames& frames)
    {
        if (frames.back().at >= 0) {
            --frames.back().at;
            if (const CallGraph::Node* callee = calleeWithStop(frames.back()))
                frames.push_back({callee, lastLineOf(*callee)});
        } else if (frames.size() > 1) {
            frames.pop_back();
        } else {
            return false;
        }
        return true;
    }

private:
    /// Returns the call that the frame's line makes, if a breakpoint is hit somewhere inside it, and null
    /// otherwise.
    const CallGraph::Node* calleeWithStop(const CallGraph::Frame& frame)
    {
        const CallGraph::Node* const callee = frame.edge() ? frame.edge()->callee : nullptr;
        if (callee && !m_hasStop.contains(callee)) {
            bool found = false;
            for (int at = -1; at <= lastLineOf(*callee) && !found; ++at)
                found = catches({callee, at}) || calleeWithStop({callee, at});
            m_hasStop[callee] = found;
        }
        return callee && m_hasStop[callee] ? callee : nullptr;
    }

    const CallGraph& m_calls;
    CompiledBreakpoints m_breakpoints;
    std::map<const CallGraph::Node*, bool> m_hasStop;
};

Place placeOf(const CallGraph& calls, const CallGraph::Frames& frames)
{
    Place place;
    for (const CallGraph::Frame& frame : frames) {
        for (int at = 0; at < frame.at; ++at)
            place.step += frame.node->body[at].length();
    }
    if (const CallGraph::Edge* edge = frames.back().edge(); edge && !edge->callee)
        ++place.step;
    for (CallGraph::Frames walked = calls.framesAt(place.step); walked != frames; CallGraph::nextLine(walked))
        ++place.line;
    return place;
}

} // namespace

CodeStop codeOf(const CallGraph& calls, const CallGraph::Frame& frame)
{
    const Recursion& recursion = calls.recursion();
    const Call& call = frame.node->call;
    return {frame.edge() ? frame.edge()->tag : recursion.tagOf(call.routine, frame.isReturning()),
            recursion.arguments(call)};
}

Place followCalls(const CallGraph& calls, const DebugCommand& command, Place from)
{
    CallStopFinder finder(calls, command);
    CallGraph::Frames frames = calls.framesAt(from.step);
    for (int line = 0; line < from.line; ++line)
        CallGraph::nextLine(frames);
    while (command.direction > 0 ? finder.goForward(frames) : finder.goBack(frames)) {
        if (frames.size() < command.shallowerThan || finder.catches(frames.back()))
            break;
    }
    return placeOf(calls, frames);
}

} // namespace puzzlescope::hanoi
