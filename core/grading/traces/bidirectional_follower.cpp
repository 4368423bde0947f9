#include "core/grading/traces/search_follower.h"

#include <set>

namespace puzzlescope {
namespace {

/// Two breadth-first searches, which may take turns by node, by layer or by the size of their frontiers.
class BidirectionalFollower final : public SearchFollower {
public:
    BidirectionalFollower(const SearchModel& ownModel, std::shared_ptr<PositionTable> ownTable)
        : SearchFollower(ownModel, std::move(ownTable))
    {
        add({});
        add({.position = goal(), .parent = 1, .isBackward = true});
    }

    Message take(PositionTable::Id position, const WrittenPosition& written) override
    {
        const std::optional<std::uint32_t> forward = at(m_sides[0].nodeOf, position);
        const std::optional<std::uint32_t> backward = at(m_sides[1].nodeOf, position);
        if (!forward && !backward)
            return taken.empty()
                       ? message("Check", "The first position is not the start.")
                       : message("Check", "That position is no child of any that has been expanded.");
        // To list a position that both sides have reached is to say where they meet.
        if (forward && backward) {
            m_hasEnded = true;
            taken.push_back(std::max(*forward, *backward));
            return {};
        }
        const std::uint32_t id = forward ? *forward : *backward;
        if (nodes[id].isExpanded)
            return message("Check", "That position has been expanded already.");
        if (isTooFarAhead(nodes[id]))
            return message("Check", "One side has gone on alone. The two sides take turns.");
        if (!isInTurn(id))
            return message("Search", "A queue gives up its oldest node.");
        if (Message wrong = wrongScoreOf(nodes[id], written); !wrong.empty())
            return wrong;
        expand(id);
        return {};
    }

    std::vector<Node> choices() override
    {
        std::vector<Node> all;
        for (const Side& side : m_sides) {
            if (side.open.empty())
                return {};
            if (const Node& oldest = nodes[*side.open.begin()]; !isTooFarAhead(oldest))
                all.push_back(oldest);
        }
        return all;
    }

    bool hasEnded() const override { return m_hasEnded; }
    bool isAtGoal() const override { return m_answerLength.has_value(); }
    Step answerLength() const override { return m_answerLength.value_or(0); }
    Message style() const override { return message("Check", "It searches breadth first from both ends."); }

private:
    struct Side {
        /// The open nodes, the oldest first.
        std::set<std::uint32_t> open;
        /// The side's node for each position, if it has reached it.
        std::vector<std::optional<std::uint32_t>> nodeOf;
    };

    Side& sideOf(const Node& node) { return m_sides[node.isBackward ? 1 : 0]; }
    Side& sideOpposite(const Node& node) { return m_sides[node.isBackward ? 0 : 1]; }

    /// A layer is often kept as a set, so its nodes may come in any order unless the order of successors is
    /// given.
    bool isInTurn(std::uint32_t id)
    {
        const std::uint32_t oldest = *sideOf(nodes[id]).open.begin();
        return model.keepsSuccessorOrder ? id == oldest : nodes[id].depth == nodes[oldest].depth;
    }

    /// No way of taking turns lets a side lead by this many layers.
    bool isTooFarAhead(const Node& node)
    {
        constexpr std::uint32_t lead = 4;
        const std::set<std::uint32_t>& other = sideOpposite(node).open;
        return !other.empty() && node.depth >= nodes[*other.begin()].depth + lead;
    }

    void add(const Node& node)
    {
        const auto id = static_cast<std::uint32_t>(nodes.size());
        nodes.push_back(node);
        sideOf(node).open.insert(id);
        at(sideOf(node).nodeOf, node.position) = id;
        if (const auto other = at(sideOpposite(node).nodeOf, node.position); other && !m_answerLength)
            m_answerLength = node.depth + nodes[*other].depth;
    }

    void expand(std::uint32_t id)
    {
        taken.push_back(id);
        nodes[id].isExpanded = true;
        nodes[id].leftAt = static_cast<std::uint32_t>(taken.size());
        Side& side = sideOf(nodes[id]);
        side.open.erase(id);
        for (const PositionTable::Edge& edge : table->successors(nodes[id].position)) {
            if (!at(side.nodeOf, edge.to))
                add(childOf(id, edge));
        }
    }

    /// The forward side comes first.
    std::array<Side, 2> m_sides;
    /// The length of the answer, once the sides have met.
    std::optional<Step> m_answerLength;
    bool m_hasEnded = false;
};

} // namespace

std::vector<MakeFollower> bidirectionalFollowers(const SearchModel& model,
                                                 const std::shared_ptr<PositionTable>& table)
{
    return {[=] { return std::make_shared<BidirectionalFollower>(model, table); }};
}

} // namespace puzzlescope
