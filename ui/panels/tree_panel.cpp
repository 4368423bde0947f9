#include "ui/panels/tree_panel.h"

#include "ui/kit/wording.h"

namespace puzzlescope::ui {
namespace {

using NodeState = SearchTree::State;

/// With more dots than this, smoothing them would take most of a frame.
constexpr std::size_t mostSmoothDots = 250;

/// Each state has a shape as well as a colour.
void paintNode(QPainter& painter, QPointF centre, double radius, NodeState state, const Theme& theme)
{
    const bool smooth = painter.testRenderHint(QPainter::Antialiasing);
    const auto blob = [&](double size, const QColor& colour) {
        if (smooth)
            fillCircle(painter, centre, size, colour);
        else
            painter.fillRect(squareAround(centre, 2 * size).toRect(), colour);
    };
    switch (state) {
    case NodeState::Dropped:
        return drawCross(painter, centre, radius * 0.7, QPen(theme.edge, 1));
    case NodeState::Closed:
        return blob(radius, mixed(theme.muted, theme.surface, 0.2));
    case NodeState::Open:
        blob(radius, theme.primary);
        return blob(radius * 0.55, theme.surface);
    case NodeState::OnPath:
    case NodeState::Solution:
        break;
    }
    const double reach = radius * 1.3 + 0.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(state == NodeState::Solution ? theme.success : theme.accentInk);
    painter.drawConvexPolygon(QPolygonF{centre - QPointF(reach, 0), centre - QPointF(0, reach),
                                        centre + QPointF(reach, 0), centre + QPointF(0, reach)});
}

} // namespace

TreePanel::TreePanel(CurrentRun& run) : Panel(run), m_view(*this, [this] { return treeArea(); })
{
    setToolTip(tr("Click a node to go to its step. The wheel zooms, dragging pans, and a right click shows "
                  "the whole tree."));
    setFocusPolicy(Qt::TabFocus);
    connect(&timeline(), &Timeline::loaded, &m_view, &PanZoom::reset);
    connect(&m_view, &PanZoom::clicked, this, [this](QPointF position) {
        if (const auto dot = treeLayout().dotNear(position))
            goTo(moment().tree.nodes[dot->node].step);
    });
}

QRectF TreePanel::treeArea() const
{
    return QRectF(rect()).adjusted(10, 12, -10, -2 * fontMetrics().height() - 14);
}

void TreePanel::refresh()
{
    m_view.setDeepestZoom(moment().tree.leaves / 6.0, moment().tree.deepest / 8.0);
    update();
}

void TreePanel::paint(QPainter& painter, const Theme& theme)
{
    const SearchTree& tree = moment().tree;
    if (tree.nodes.empty())
        return;
    const TreeLayout layout = treeLayout();
    paintLegend(painter, layout, theme);
    painter.setClipRect(treeArea().toRect().adjusted(-10, -12, 10, 10));
    painter.setRenderHint(QPainter::Antialiasing, layout.dots().size() <= mostSmoothDots);
    paintEdges(painter, layout, theme);
    for (const bool onPath : {false, true}) {
        for (const TreeLayout::Dot& dot : layout.dots()) {
            if ((dot.state >= NodeState::OnPath) == onPath)
                paintNode(painter, layout.positionOf(dot.node), layout.radius(), dot.state, theme);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(layout.positionOf(tree.current), layout.radius() + 4.5, layout.radius() + 4.5);
}

void TreePanel::paintEdges(QPainter& painter, const TreeLayout& layout, const Theme& theme) const
{
    const SearchTree& tree = moment().tree;
    QList<QLineF> edges;
    QList<QLineF> path;
    for (const TreeLayout::Dot& dot : layout.dots()) {
        QLineF edge(layout.positionOf(dot.node), layout.positionOf(tree.nodes[dot.node].parent));
        // When zoomed in, a parent can be millions of pixels away.
        if (std::abs(edge.dx()) > 2 * width())
            edge.setLength(2 * width());
        (dot.state >= NodeState::OnPath ? path : edges) << edge;
    }
    painter.setPen(QPen(theme.edge, 0));
    painter.drawLines(edges);
    const bool solved = tree.nodes.front().state == NodeState::Solution;
    painter.setPen(QPen(solved ? theme.success : theme.accentInk, path.size() > 200 ? 0 : 2));
    painter.drawLines(path);
}

void TreePanel::paintLegend(QPainter& painter, const TreeLayout& layout, const Theme& theme) const
{
    const SearchTree& tree = moment().tree;
    const NodeState pathState = tree.nodes.front().state;
    const QList<std::pair<NodeState, QString>> keys{
        {NodeState::Open, tr("open")},
        {NodeState::Closed, tr("closed")},
        {pathState, pathState == NodeState::Solution ? tr("solution") : tr("path")}};
    const QFontMetrics metrics = fontMetrics();
    QPointF at(12, height() - metrics.height() * 1.5);
    for (const auto& [state, text] : keys) {
        paintNode(painter, at, 4.5, state, theme);
        painter.setPen(theme.muted);
        painter.drawText(at + QPointF(10, metrics.xHeight() / 2.0 + 1), text);
        at.rx() += metrics.horizontalAdvance(text) + 28;
    }
    const Message size = tree.nodes.size() < tree.size ? message("Tree", "The first %2 of %1 nodes")
                         : layout.summarises()         ? message("Tree", "%1 nodes; zoom in to part them")
                                                       : countedMessage("Tree", "%1 node(s)");
    painter.drawText(6, height() - metrics.descent(), translated(size.arg(tree.size).arg(tree.nodes.size())));
}

} // namespace puzzlescope::ui
