#include "core/io/tree_dot.h"

#include "core/base/text.h"

#include <array>

namespace puzzlescope {

std::string treeAsDot(const SearchTree& tree)
{
    // In the order of SearchTree::State.
    constexpr std::array looks{"style=dotted", "style=filled, fillcolor=gray90", "style=rounded",
                               "penwidth=3, color=darkorange", "penwidth=3, color=darkgreen"};
    std::string dot = "// " + std::to_string(tree.nodes.size()) + " of " + std::to_string(tree.size) +
                      " nodes\ndigraph search {\n  node [shape=box, fontname=monospace];\n";
    for (std::size_t id = 0; id < tree.nodes.size(); ++id) {
        const SearchTree::Node& node = tree.nodes[id];
        const std::string name = std::to_string(id);
        const std::string label = replaced(
            replaced(replaced(id < tree.labels.size() ? tree.labels[id] : name, "\\", "\\\\"), "\"", "\\\""),
            "\n", "\\n");
        dot.append("  ")
            .append(name)
            .append(" [label=\"")
            .append(label)
            .append("\", ")
            .append(looks[static_cast<std::size_t>(node.state)])
            .append("];\n");
        if (id > 0)
            dot.append("  ").append(std::to_string(node.parent)).append(" -> ").append(name).append(";\n");
    }
    return dot + "}\n";
}

} // namespace puzzlescope
