#pragma once

#include "core/search/policy.h"
#include "core/search/state_table.h"

namespace puzzlescope::search {

struct Node {
    static constexpr std::uint32_t stillOpen = std::numeric_limits<std::uint32_t>::max();

    NodeId parent;
    /// The cost of the way here.
    std::uint32_t g;
    Cost h;
    /// The step at which it left the frontier.
    std::uint32_t leftAt;
    /// The move from its parent.
    std::uint16_t move;
    /// Whether the search took it off the frontier as a step, and did not drop it as a duplicate.
    bool taken;
    /// Whether a beam had no room for it.
    bool trimmed;
};

/// The state of the search after one step.
struct StepRecord {
    NodeId node;
    std::uint32_t nodeCount;
    std::uint32_t frontierSize;
    std::uint32_t deepest;
    std::uint32_t deadEnds;
    /// How often the highest f taken so far has risen.
    std::uint32_t boundRises;
    /// How many nodes have been reopened so far, or a beam has trimmed.
    std::uint32_t revisions;
    /// How many of the steps so far a bidirectional search has taken from the goal.
    std::uint32_t backwardSteps;
};

/// Every node that a graph search has made, stamped with step numbers, so that it is its own history.
struct NodeStore {
    Policy policy;
    ChunkedArray<Node> nodes;
    /// A record for each step from 0. Only a search that is watched keeps them.
    ChunkedArray<StepRecord> records;
    /// The goal's node, once it is found. In a bidirectional search, it is the child that the other side had
    /// reached already.
    NodeId goal = noNode;
    /// Each node's depth. It is kept only where costs vary, since a depth is otherwise the node's g.
    ChunkedArray<std::uint32_t> depths;
    /// Only for a bidirectional search: by node, whether it descends from the goal; and the other side's node
    /// for the position where they met.
    ChunkedArray<bool> backward;
    NodeId met = noNode;

    std::uint32_t depth(NodeId id) const { return policy.costs.vary() ? depths[id] : nodes[id].g; }
    bool isBackward(NodeId id) const { return policy.isBidirectional() && backward[id]; }
    /// The node is put on the frontier. Its parent must have been added.
    void add(Node node)
    {
        node.leftAt = Node::stillOpen;
        nodes.append() = node;
        if (policy.costs.vary())
            depths.append() = node.parent == noNode ? 0 : depths[node.parent] + 1;
    }
    /// Records the step that has just dealt with a node. The counts that only one search keeps are carried
    /// over, for the caller to raise.
    StepRecord& addRecord(NodeId id, std::uint32_t frontierSize);
    /// The moves from a node's root to the node.
    MoveList movesTo(NodeId id) const;
    std::size_t bytes() const { return nodes.bytes() + records.bytes() + depths.bytes() + backward.bytes(); }

    /// The frontier gives up the node with the lowest key first.
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    Key keyOf(NodeId id) const;
    NodeId nodeOf(const Key& key) const;

    /// A view of the search: the nodes below `nodeCount`, less those that left the frontier by `step`.
    struct Snapshot {
        std::uint32_t step = 0;
        NodeId nodeCount = 0;
        NodeId current = 0;
        bool solved = false;
    };
    /// The first `most` nodes of the frontier, in queue order.
    std::vector<NodeId> frontierAt(const Snapshot& snapshot, std::size_t most,
                                   ProgressMonitor& monitor) const;

private:
    bool prefersNewer() const;
};

/// The open nodes, in the order of the store's policy.
class OpenList {
public:
    bool empty(const NodeStore& store) const;
    NodeId front(const NodeStore& store) const;
    void push(const NodeStore& store, NodeId node);
    void pop(const NodeStore& store);
    std::size_t bytes() const { return m_heap.bytes(); }

private:
    /// First in, first out needs no list: the nodes are already in that order.
    NodeId m_oldest = 0;
    ChunkedArray<NodeStore::Key> m_heap;
};

} // namespace puzzlescope::search
