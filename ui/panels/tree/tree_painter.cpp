#include "ui/panels/tree/tree_painter.h"

#include "ui/kit/wording.h"
#include "ui/panels/tree/node_painter.h"
#include "ui/panels/tree/tree_legend.h"

namespace puzzlescope::ui {
namespace {

using NodeState = SearchTree::State;
using DetailLevel = TreeCamera::DetailLevel;

QLineF edgeBetween(const TreeCamera& camera, QPointF upperPoint, QPointF lowerPoint)
{
    const QRectF upper = camera.boardAt(upperPoint);
    const QRectF lower = camera.boardAt(lowerPoint);
    if (camera.detailLevel() == DetailLevel::Boards)
        return {BoardPainter::footOf(upper, camera.textSize(), camera.form()),
                BoardPainter::headOf(lower, camera.textSize(), camera.form())};
    return camera.detailLevel() == DetailLevel::Labels
               ? QLineF(upper.center().x(), upper.bottom(), lower.center().x(), lower.top())
               : QLineF(upper.center(), lower.center());
}

void paintTreeEdges(QPainter& painter, const TreePicture& picture, const Theme& theme)
{
    const TreeCamera& camera = picture.camera();
    const double textSize = camera.textSize();
    const SearchTree& tree = picture.tree();
    QList<QLineF> plain;
    QList<QLineF> path;
    for (const TreePicture::Shown& shown : picture.shown()) {
        const bool hasParent = !tree.isRoot(shown.node) &&
                               (!camera.folded() || camera.folded()->find(tree.nodes[shown.node].parent));
        if (!hasParent || (shown.grown < 0.6 && camera.detailLevel() == DetailLevel::Boards))
            continue;
        // The tree from the goal grows upwards.
        const bool growsUp = tree.isBackward(shown.node);
        QLineF edge = edgeBetween(camera, growsUp ? shown.point : shown.parentPoint,
                                  growsUp ? shown.parentPoint : shown.point);
        // When zoomed in, either end can be millions of pixels away.
        if (const double reach = camera.area().width(); std::abs(edge.dx()) > 2 * reach) {
            const auto nearer = [&](QPointF end) {
                const double x =
                    std::clamp(end.x(), camera.area().left() - reach, camera.area().right() + reach);
                return edge.pointAt((x - edge.x1()) / edge.dx());
            };
            edge = {nearer(edge.p1()), nearer(edge.p2())};
        }
        const bool isOnPath = picture.tree().nodes[shown.node].state >= NodeState::OnPath ||
                              shown.node == picture.tree().current;
        (isOnPath ? path : plain) << edge;
    }
    const double thin = camera.detailLevel() == DetailLevel::Boards ? std::max(1.0, textSize / 13) : 1;
    painter.setPen(QPen(camera.detailLevel() == DetailLevel::Dots ? theme.edge : theme.muted, thin));
    painter.drawLines(plain);
    const bool solved = picture.tree().nodes.front().state == NodeState::Solution;
    painter.setPen(QPen(solved ? theme.success : theme.accentInk, path.size() > 200 ? 1 : thin * 3,
                        Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(path);
    const bool areTwinsMerged = camera.folded() && camera.folded()->mergedTwin;
    if (tree.backward && tree.backward->meeting && !areTwinsMerged) {
        const auto [forward, backward] = *tree.backward->meeting;
        painter.setPen(QPen(theme.success, thin * 3, Qt::DotLine, Qt::FlatCap));
        painter.drawLine(edgeBetween(camera, picture.pointOf(forward), picture.pointOf(backward)));
    }
}

void paintTreeDots(QPainter& painter, const TreePicture& picture, const Theme& theme)
{
    const double radius = picture.camera().boardAt({}).width() / 2;
    for (const bool onPath : {false, true}) {
        for (const TreePicture::Shown& dot : picture.shown()) {
            if (const NodeState state = picture.tree().nodes[dot.node].state;
                (state >= NodeState::OnPath) == onPath)
                paintNodeDot(painter, dot.point, radius, state, theme);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(picture.pointOf(picture.tree().current), radius + 4.5, radius + 4.5);
}

void paintTreeNodes(QPainter& painter, const TreePicture& picture, const PanelView& view)
{
    const TreeCamera& camera = picture.camera();
    const QSizeF half = camera.pitch() / 2;
    const QRectF reach = camera.area().adjusted(-half.width(), -half.height(), half.width(), half.height());
    BoardPainter boards(painter, picture.tree(), view);
    // Children come out from under their parents.
    for (auto shown = picture.shown().rbegin(); shown != picture.shown().rend(); ++shown) {
        const bool isMerged = camera.folded() && camera.folded()->mergedTwin == shown->node;
        if (!reach.contains(shown->point) || shown->grown < 0.1 || isMerged)
            continue;
        const QRectF board = camera.boardAt(shown->point);
        if (camera.detailLevel() == DetailLevel::Labels)
            boards.paintLabel(*shown, board, camera.textSize());
        else
            boards.paint(*shown, board, camera.textSize(), camera.form());
    }
}

/// Where nodes go by their names and not by scores, each dot that has room beside it gets its name.
void paintDotNames(QPainter& painter, const TreePicture& picture, const Theme& theme)
{
    constexpr std::size_t maxNamed = 400;
    const SearchTree& tree = picture.tree();
    if (tree.score != SearchTree::Score::None || picture.shown().size() > maxNamed)
        return;
    const double textSize = picture.camera().textSize();
    setTextSize(painter, textSize);
    NodePositions positions(tree);
    QList<QRectF> taken;
    for (const TreePicture::Shown& dot : picture.shown())
        taken << picture.camera().boardAt(dot.point);
    for (const bool onPath : {true, false}) {
        for (const TreePicture::Shown& dot : picture.shown()) {
            if ((tree.nodes[dot.node].state >= NodeState::OnPath) != onPath)
                continue;
            const QString name = QString::fromStdString(tree.positions->text(positions[dot.node]));
            QRectF box(0, 0, labelWidth(painter, name), textSize);
            const double reach = (picture.camera().boardAt({}).width() + box.width()) / 2 + textSize * 0.4;
            // The edge from its parent would run through the name.
            const double away = dot.parentPoint.x() > dot.point.x() + 1 ? -reach : reach;
            for (const double side : {away, -away}) {
                box.moveCenter(dot.point + QPointF(side, 0));
                const auto isInTheWay = [&box](const QRectF& other) { return other.intersects(box); };
                if (!picture.camera().area().contains(box) || std::ranges::any_of(taken, isInTheWay))
                    continue;
                drawLabel(painter, box.center(), name, onPath ? theme.text : theme.muted);
                taken << box;
                break;
            }
        }
    }
}

/// Says how many levels are left out, beside the top node of a folded tree, if that is not the root.
void paintLevelsAbove(QPainter& painter, const TreePicture& picture, const Theme& theme)
{
    const TreeCamera& camera = picture.camera();
    if (!camera.folded() || picture.shown().front().node == 0)
        return;
    const TreePicture::Shown& top = picture.shown().front();
    const std::uint32_t levels = picture.tree().nodes[top.node].depth;
    setTextSize(painter, theme.smallestText);
    const QRectF& area = camera.area();
    const bool goesLeft = top.point.x() >= area.center().x();
    const double room = goesLeft ? top.point.x() - area.left() : area.right() - top.point.x();
    for (const QString& words : {translated(countedMessage("Tree", "↑ %1 more level(s)").arg(levels)),
                                 QStringLiteral("↑ %1").arg(levels)}) {
        const double width = labelWidth(painter, words);
        const double middle = goesLeft ? area.left() + width / 2 : area.right() - width / 2;
        if (width <= room - camera.pitch().width() / 2)
            return drawLabel(painter, {middle, area.top() + theme.smallestText}, words, theme.muted);
    }
}

} // namespace

Detail treeDetail(const Settings& choices)
{
    return {.tree = true, .duplicates = choices.contains("duplicates")};
}

void paintTree(QPainter& painter, const PanelView& view)
{
    if (view.moment.tree.nodes.empty())
        return;
    const TreePicture picture(view);
    // On the screen, smoothing many nodes would take most of a frame. So would smoothing a few at 200 %,
    // where it hardly shows.
    const bool isCheapToSmooth = picture.shown().size() <= 150 && painter.device()->devicePixelRatio() < 2;
    painter.setRenderHint(QPainter::Antialiasing, !isOnScreen(painter) || isCheapToSmooth);
    if (const auto line = picture.camera().depthLimitLine()) {
        painter.setPen(QPen(view.theme.danger, 1.5, Qt::DashLine, Qt::FlatCap));
        painter.drawLine(*line);
    }
    paintTreeEdges(painter, picture, view.theme);
    if (picture.camera().detailLevel() == DetailLevel::Dots) {
        paintTreeDots(painter, picture, view.theme);
        paintDotNames(painter, picture, view.theme);
    } else {
        paintTreeNodes(painter, picture, view);
        paintLevelsAbove(painter, picture, view.theme);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintTreeLegend(painter, picture, view);
}

} // namespace puzzlescope::ui
