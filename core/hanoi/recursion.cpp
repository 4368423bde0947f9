#include "core/hanoi/recursion.h"

#include "core/base/text.h"

namespace puzzlescope::hanoi {

std::string Recursion::callText(const Call& call) const
{
    std::vector<std::string> values;
    for (const Variable& argument : arguments(call))
        values.push_back(argument.value);
    return std::string(routineName(call.routine)) + '(' + joined(values, ", ") + ')';
}

CallGraph::CallGraph(std::unique_ptr<const Recursion> recursion) : m_recursion(std::move(recursion))
{
    std::map<Call, const Node*> known;
    unfold(m_recursion->root(), known);
}

const CallGraph::Node& CallGraph::unfold(const Call& call, std::map<Call, const Node*>& known)
{
    if (const auto found = known.find(call); found != known.end())
        return *found->second;
    Node node{call};
    for (const Statement& statement : m_recursion->body(call)) {
        if (const auto* callee = std::get_if<Call>(&statement.action))
            node.body.push_back({statement.tag, &unfold(*callee, known)});
        else
            node.body.push_back({statement.tag, nullptr, std::get<Move>(statement.action)});
        node.length += node.body.back().length();
    }
    node.index = m_nodes.size();
    known[call] = &m_nodes.emplace_back(std::move(node));
    return m_nodes.back();
}

CallGraph::Frames CallGraph::framesAt(Step move) const
{
    if (move == 0)
        return {{&root()}};
    Frames frames;
    for (const Node* node = &root(); node; node = frames.back().edge()->callee) {
        int at = 0;
        for (; move > node->body[at].length(); ++at)
            move -= node->body[at].length();
        frames.push_back({node, at});
    }
    return frames;
}

Position CallGraph::positionAt(const Frames& frames) const
{
    Position position = m_recursion->setup().start;
    for (const Frame& frame : frames) {
        const int done = &frame == &frames.back() ? frame.at + 1 : frame.at;
        for (const Edge& edge : std::span(frame.node->body).first(done)) {
            if (!edge.callee) {
                position.put(edge.move.disk, edge.move.to);
                continue;
            }
            const Call& call = edge.callee->call;
            for (Disk disk = call.parked + 1; disk <= call.parked + call.disks; ++disk)
                position.put(disk, call.to);
        }
    }
    return position;
}

void CallGraph::nextLine(Frames& frames)
{
    const Frame top = frames.back();
    if (const Edge* edge = top.edge(); edge && edge->callee) {
        frames.push_back({edge->callee});
        return;
    }
    if (top.isReturning() || top.node->body.empty())
        frames.pop_back();
    if (!frames.empty())
        ++frames.back().at;
}

const Move& CallGraph::nextMove(Frames& frames)
{
    for (;;) {
        Frame& top = frames.back();
        ++top.at;
        if (top.isReturning()) {
            frames.pop_back();
            continue;
        }
        const Edge& edge = top.node->body[top.at];
        if (!edge.callee)
            return edge.move;
        if (edge.callee->length > 0)
            frames.push_back({edge.callee});
    }
}

Step CallGraph::movesOf(Disk disk, Step moves) const
{
    std::vector<Step> inCall;
    const auto inEdges = [&](std::span<const Edge> edges) {
        Step sum = 0;
        for (const Edge& edge : edges)
            sum += edge.callee ? inCall[edge.callee->index] : Step{edge.move.disk == disk};
        return sum;
    };
    for (const Node& node : m_nodes)
        inCall.push_back(inEdges(node.body));

    const Frames frames = framesAt(moves);
    Step sum = 0;
    for (const Frame& frame : frames)
        sum += inEdges(std::span(frame.node->body).first(&frame == &frames.back() ? frame.at + 1 : frame.at));
    return sum;
}

} // namespace puzzlescope::hanoi
