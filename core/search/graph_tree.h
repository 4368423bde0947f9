#pragma once

#include "core/search/graph_search.h"
#include "core/search/graph_story.h"

namespace puzzlescope::search {

/// A node's children, in the order that the search handles them.
using ChildrenOf = std::function<std::vector<Successors::Child>(NodeId)>;

/// The tree of a graph search at one line, without its positions. `childrenOf` is null unless the children
/// that were skipped as duplicates are wanted.
SearchTree graphTree(const NodeStore& store, const GraphLine& line, const ChildrenOf& childrenOf);

} // namespace puzzlescope::search
