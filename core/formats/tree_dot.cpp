#include "core/formats/tree_dot.h"

#include "core/base/text.h"

#include <array>
#include <sstream>

namespace puzzlescope {

std::string treeAsDot(const SearchTree& tree)
{
    // The looks are in the order of SearchTree::State.
    constexpr std::array looks{"style=dotted",
                               "style=dotted",
                               "style=diagonals",
                               "shape=octagon",
                               "shape=folder",
                               "shape=folder, style=dashed",
                               "style=filled, fillcolor=gray90",
                               "style=rounded",
                               "penwidth=3, color=darkorange",
                               "penwidth=3, color=darkgreen"};
    std::ostringstream dot;
    dot << "// " << tree.nodes.size() << " of " << tree.size
        << " nodes\ndigraph search {\n  node [shape=box, fontname=monospace];\n";
    NodePositions positions(tree);
    for (std::uint32_t id = 0; id < tree.nodes.size(); ++id) {
        const SearchTree::Node& node = tree.nodes[id];
        dot << "  " << id << " [label=\"" << replaced(tree.positions->text(positions[id]), "/", " /\\n");
        if (tree.score != SearchTree::Score::None)
            dot << "\\n" << tree.scoreText(id);
        if (tree.facts[id].folded > 0)
            dot << "\\n+" << tree.facts[id].folded;
        dot << "\", " << looks.at(static_cast<std::size_t>(node.state)) << "];\n";
        if (!tree.isRoot(id))
            dot << "  " << node.parent << " -> " << id << " [label=\"" << positions.moveText(id).english()
                << "\"];\n";
    }
    if (tree.backward && tree.backward->meeting)
        dot << "  " << tree.backward->meeting->first << " -> " << tree.backward->meeting->second
            << " [dir=none, style=dashed];\n";
    return dot.str() + "}\n";
}

} // namespace puzzlescope
