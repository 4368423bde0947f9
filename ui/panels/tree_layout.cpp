#include "ui/panels/tree_layout.h"

#include <QLineF>

#include <cmath>

namespace puzzlescope::ui {

TreeLayout::TreeLayout(const SearchTree& tree, const QRectF& window, const QRectF& area)
    : m_tree(tree), m_leafPitch(area.width() / window.width() / std::max(tree.leaves, 1U)),
      m_levelPitch(area.height() / window.height() / std::max(tree.deepest, 4U)),
      m_radius(std::clamp(std::min(m_leafPitch, m_levelPitch) * 0.38, 2.0, 7.0))
{
    m_origin = area.topLeft() - QPointF(window.left() * area.width() / window.width(),
                                        window.top() * area.height() / window.height());

    const double cell = std::max(5.0, std::sqrt(area.width() * area.height() / 6000));
    const auto columns = static_cast<std::size_t>(std::max(0.0, area.width()) / cell) + 2;
    const auto rows = static_cast<std::size_t>(std::max(0.0, area.height()) / cell) + 2;
    std::vector<Dot> grid(columns * rows);
    const QPointF origin = (m_origin - area.topLeft()) / cell + QPointF(0.5, 0.5);
    const double across = m_leafPitch / cell;
    const double down = m_levelPitch / cell;
    for (std::uint32_t id = 0; id < tree.nodes.size(); ++id) {
        const SearchTree::Node& node = tree.nodes[id];
        const double x = origin.x() + node.across * across;
        const double y = origin.y() + node.depth * down;
        if (x < 0 || y < 0 || x >= static_cast<double>(columns) || y >= static_cast<double>(rows))
            continue;
        Dot& dot = grid[static_cast<std::size_t>(static_cast<int>(y)) * columns +
                        static_cast<std::size_t>(static_cast<int>(x))];
        if (dot.count++ == 0 || node.state > dot.state) {
            dot.node = id;
            dot.state = node.state;
        }
    }
    std::ranges::copy_if(grid, std::back_inserter(m_dots), [](const Dot& dot) { return dot.count > 0; });
    m_summarises = std::ranges::any_of(m_dots, [](const Dot& dot) { return dot.count > 1; });
}

QPointF TreeLayout::positionOf(std::size_t node) const
{
    return m_origin +
           QPointF(m_tree.nodes[node].across * m_leafPitch, m_tree.nodes[node].depth * m_levelPitch);
}

std::optional<TreeLayout::Dot> TreeLayout::dotNear(QPointF point) const
{
    const auto distance = [&](const Dot& dot) { return QLineF(point, positionOf(dot.node)).length(); };
    const auto nearest = std::ranges::min_element(m_dots, {}, distance);
    if (nearest == m_dots.end() || distance(*nearest) > m_radius + 6)
        return std::nullopt;
    return *nearest;
}

} // namespace puzzlescope::ui
