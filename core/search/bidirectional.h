#pragma once

#include "core/search/graph_search.h"

namespace puzzlescope::search {

/// A domain in which every move can be taken back by another.
template <class T>
concept ReversibleDomain = Domain<T> && requires(const T& domain, std::uint32_t move) {
    {
        domain.reversed(move)
    } -> std::same_as<std::uint32_t>;
};

/// Breadth-first search from the start and from the goal, until one side generates a position that the other
/// has reached. Both roots go into one queue, so the sides expand whole layers by turns, the start's first.
/// That is what makes the first meeting a shortest answer. A step expands one node.
template <ReversibleDomain D>
class BidirectionalSearch {
public:
    BidirectionalSearch(D domain, const Policy& policy, bool watched)
        : m_domain(std::move(domain)), m_states(m_domain.start().size()),
          m_successors(m_domain.start().size()), m_watched(watched)
    {
        m_store.policy = policy;
        add(m_domain.start().data(), {noNode}, false);
        add(m_domain.goal().data(), {noNode}, true);
        if (m_domain.start() == m_domain.goal()) {
            m_store.goal = 0;
            m_store.met = 1;
        }
        record(0);
    }

    void step()
    {
        // Node numbers and step stamps have 32 bits.
        if (m_store.nodes.size() > noNode - 1024)
            throw std::bad_alloc();
        // Nodes are expanded in the order in which they were added.
        const NodeId id = m_steps++;
        const bool isBackward = m_store.backward[id];
        m_store.nodes[id].leftAt = m_steps;
        m_store.nodes[id].taken = true;
        --m_openOnSide[isBackward];
        m_successors.clear();
        m_domain.expand(m_states.state(id), 0, m_successors);
        for (std::size_t index = 0; index < m_successors.size() && m_store.goal == noNode; ++index) {
            ++m_generated;
            const NodeId seen = m_states.findSeen(m_successors.state(index));
            if (seen != noNode && m_store.backward[seen] == isBackward)
                continue;
            const std::uint16_t move = m_successors[index].move;
            const std::uint32_t g = m_store.nodes[id].g + m_store.policy.costs.of(move);
            const NodeId added = add(m_successors.state(index), {id, g, 0, 0, move}, isBackward);
            if (seen != noNode) {
                m_store.goal = added;
                m_store.met = seen;
            }
        }
        record(id);
    }

    Step steps() const { return m_steps; }
    bool finished() const
    {
        return m_store.goal != noNode || std::min(m_openOnSide[0], m_openOnSide[1]) == 0;
    }
    std::size_t bytes() const { return m_states.bytes() + m_store.bytes(); }
    Stats stats() const { return {m_steps, 0, m_steps, m_generated, m_maxFrontier}; }

    Result result() const
    {
        if (m_store.goal == noNode)
            return ranDry(stats());
        const bool goalIsBackward = m_store.backward[m_store.goal];
        MoveList moves = m_store.movesTo(goalIsBackward ? m_store.met : m_store.goal);
        const MoveList fromGoal = m_store.movesTo(goalIsBackward ? m_store.goal : m_store.met);
        std::transform(fromGoal.rbegin(), fromGoal.rend(), std::back_inserter(moves),
                       [this](std::uint32_t move) { return m_domain.reversed(move); });
        Result result{.outcome = Outcome::Solved, .optimal = m_store.policy.isOptimal(), .stats = stats()};
        result.setMoves(std::move(moves));
        return result;
    }

    const D& domain() const { return m_domain; }
    const NodeStore& store() const { return m_store; }
    const Word* state(NodeId id) const { return m_states.state(id); }
    /// The index of the successor that is handled `turn`th.
    static std::size_t inTurn(std::size_t turn, std::size_t /*count*/) { return turn; }

private:
    std::uint32_t frontierSize() const { return m_openOnSide[0] + m_openOnSide[1]; }

    NodeId add(const Word* state, const Node& node, bool isBackward)
    {
        const NodeId id = m_states.add(state);
        m_states.setSeen(id);
        m_store.add(node);
        m_store.backward.append() = isBackward;
        ++m_openOnSide[isBackward];
        m_maxFrontier = std::max(m_maxFrontier, frontierSize());
        return id;
    }

    void record(NodeId id)
    {
        if (!m_watched)
            return;
        StepRecord& latest = m_store.addRecord(id, frontierSize());
        latest.backwardSteps += m_store.backward[id] ? 1 : 0;
    }

    D m_domain;
    StateTable m_states;
    NodeStore m_store;
    Successors m_successors;
    bool m_watched;
    std::uint32_t m_steps = 0;
    /// The number of open nodes on the forward side, and then on the backward side.
    std::array<std::uint32_t, 2> m_openOnSide{};
    std::uint32_t m_maxFrontier = 0;
    std::uint64_t m_generated = 0;
};

} // namespace puzzlescope::search
