#include "ui/panels/tree/tree_picture.h"

#include <QLineF>

namespace puzzlescope::ui {
namespace {

/// Whether the frame is part of the way between two trees, whose nodes can glide from one to the other.
bool isTreeMoving(const Frame& frame)
{
    constexpr std::size_t maxMoving = 20'000;
    const SearchTree& before = frame.before->tree;
    const SearchTree& after = frame.after->tree;
    const bool haveNodes = !before.nodes.empty() && !after.nodes.empty();
    return frame.progress < 1 && haveNodes && after.nodes.size() <= maxMoving && before.root == after.root;
}

} // namespace

TreePicture::TreePicture(const PanelView& view)
    : m_tree(isTreeMoving(view.frame) ? &view.frame.after->tree : &view.moment.tree), m_camera(*m_tree, view)
{
    if (isTreeMoving(view.frame)) {
        const SearchTree& before = view.frame.before->tree;
        const TreeCamera earlier(before, view);
        m_progress = eased(view.frame.progress);
        m_camera.resizeFrom(earlier, m_progress);
        findOrigins(before, earlier);
    }
    if (const auto& folded = m_camera.folded()) {
        m_shown.reserve(folded->nodes.size());
        for (const FoldedTree::Node& node : folded->nodes)
            m_shown.push_back(shownOf(node.id, node.hidden));
    } else if (m_camera.detailLevel() == TreeCamera::DetailLevel::Dots) {
        gatherDots();
    } else {
        gatherNodes();
    }
}

void TreePicture::findOrigins(const SearchTree& before, const TreeCamera& earlier)
{
    // A node is the same one as before if the same moves lead to it. The root is nobody's child, so 0 ends a
    // list.
    std::vector<std::uint32_t> firstChild(before.nodes.size());
    std::vector<std::uint32_t> nextSibling(before.nodes.size());
    for (std::uint32_t id = 1; id < before.nodes.size(); ++id)
        nextSibling[id] = std::exchange(firstChild[before.nodes[id].parent], id);
    std::vector<std::uint32_t> was(m_tree->nodes.size());
    m_origins.reserve(was.size());
    m_origins.emplace_back(earlier.pointOf(0), false);
    for (std::uint32_t id = 1; id < was.size(); ++id) {
        const std::uint32_t parent = m_tree->nodes[id].parent;
        was[id] = parent != 0 && was[parent] == 0 ? 0 : firstChild[was[parent]];
        while (was[id] != 0 && before.facts[was[id]].move != m_tree->facts[id].move)
            was[id] = nextSibling[was[id]];
        const bool wasInSight = was[id] != 0 && (!earlier.folded() || earlier.folded()->find(was[id]));
        m_origins.emplace_back(wasInSight ? earlier.pointOf(was[id]) : m_origins[parent].first, !wasInSight);
    }
}

QPointF TreePicture::pointOf(std::uint32_t node) const
{
    const QPointF point = m_camera.pointOf(node);
    return m_origins.empty() ? point : between(m_origins[node].first, point, m_progress);
}

TreePicture::Shown TreePicture::shownOf(std::uint32_t node, Step hidden) const
{
    const bool isAppearing = !m_origins.empty() && m_origins[node].second;
    return {node,  pointOf(node), pointOf(m_tree->nodes[node].parent), 1, isAppearing ? m_progress : 1,
            hidden};
}

void TreePicture::gatherNodes()
{
    const QSizeF pitch = m_camera.pitch();
    const QRectF reach =
        m_camera.area().adjusted(-pitch.width() / 2, -pitch.height() / 2, pitch.width() / 2, pitch.height());
    const double top = m_camera.toTree(reach.topLeft()).y();
    const double bottom = m_camera.toTree(reach.bottomLeft()).y();
    const double left = m_camera.toTree(reach.topLeft()).x();
    const double right = m_camera.toTree(reach.topRight()).x();
    const std::span nodes(m_tree->nodes);
    const bool isStill = m_origins.empty();
    for (std::uint32_t id = 0; id < nodes.size(); ++id) {
        const SearchTree::Node& node = nodes[id];
        // Most nodes are far to one side. That is tested first, since the processor predicts it best.
        const float across = nodes[node.parent].across;
        const bool isToOneSide =
            std::max(node.across, across) < left || std::min(node.across, across) > right;
        if ((isStill && isToOneSide) || node.depth < top || node.depth > bottom)
            continue;
        const Shown shown = shownOf(id, m_tree->facts[id].folded);
        if (std::max(shown.point.x(), shown.parentPoint.x()) >= reach.left() &&
            std::min(shown.point.x(), shown.parentPoint.x()) <= reach.right())
            m_shown.push_back(shown);
    }
}

void TreePicture::gatherDots()
{
    struct Cell {
        std::uint32_t node = 0;
        std::uint32_t count = 0;
        SearchTree::State state{};
    };
    const QRectF& area = m_camera.area();
    const double side = std::max(5.0, std::sqrt(std::abs(area.width() * area.height()) / 2500));
    const int columns = static_cast<int>(std::max(0.0, area.width()) / side) + 2;
    const int rows = static_cast<int>(std::max(0.0, area.height()) / side) + 2;
    std::vector<Cell> grid(static_cast<std::size_t>(columns) * rows);
    const QPointF origin = (m_camera.toScreen({}) - area.topLeft()) / side + QPointF(0.5, 0.5);
    const QSizeF pitch = m_camera.pitch() / side;
    std::vector<Cell*> rowAtDepth(m_tree->deepest + 1);
    for (std::size_t depth = 0; depth < rowAtDepth.size(); ++depth) {
        if (const double y = origin.y() + static_cast<double>(depth) * pitch.height(); y >= 0 && y < rows)
            rowAtDepth[depth] = &grid[static_cast<std::size_t>(y) * columns];
    }
    const std::span nodes(m_tree->nodes);
    for (std::uint32_t id = 0; id < nodes.size(); ++id) {
        const SearchTree::Node& node = nodes[id];
        const double x = origin.x() + node.across * pitch.width();
        if (x < 0 || x >= columns || !rowAtDepth[node.depth])
            continue;
        Cell& cell = rowAtDepth[node.depth][static_cast<int>(x)];
        if (cell.count++ == 0 || node.state > cell.state) {
            cell.node = id;
            cell.state = node.state;
        }
    }
    for (const Cell& cell : grid) {
        if (cell.count > 0)
            m_shown.push_back(
                {cell.node, pointOf(cell.node), pointOf(m_tree->nodes[cell.node].parent), cell.count});
    }
}

std::optional<TreePicture::Shown> TreePicture::nodeAt(QPointF point) const
{
    const auto distance = [&](const Shown& shown) {
        return QLineF(point, m_camera.boardAt(shown.point).center()).length();
    };
    const auto nearest = std::ranges::min_element(m_shown, {}, distance);
    if (nearest == m_shown.end() || !m_camera.boardAt(nearest->point).adjusted(-6, -6, 6, 6).contains(point))
        return std::nullopt;
    return *nearest;
}

} // namespace puzzlescope::ui
