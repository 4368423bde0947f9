#include "ui/panels/tree/tree_legend.h"

#include "ui/kit/wording.h"
#include "ui/panels/tree/node_painter.h"

#include <set>
#include <span>

namespace puzzlescope::ui {
namespace {

// These lengths are in sizes of the legend's text.
constexpr double legendRowHeight = 1.4;
constexpr double legendGap = 1;
constexpr double legendKeyWidth = 1.4;

double legendSize(const PanelView& view)
{
    return std::round(view.theme.legible(view.textSize() * 0.36));
}

/// In the window, the legend leaves its right end free for the panel's View menu.
Flow legendFlow(const PanelView& view, double top)
{
    const double menuWidth = view.choices.contains("has-menu") ? view.theme.smallestText * 2.8 : 0;
    return {{view.area.left() + 6, top, view.area.width() - 6 - menuWidth, 0},
            legendSize(view) * legendRowHeight};
}

QString nameOfState(SearchTree::State state)
{
    static const std::array names{message("Tree", "duplicate"), message("Tree", "passed over"),
                                  message("Tree", "cut off"),   message("Tree", "dead end"),
                                  message("Tree", "folded"),    message("Tree", "backed up"),
                                  message("Tree", "closed"),    message("Tree", "open"),
                                  message("Tree", "path"),      message("Tree", "solution")};
    return translated(names.at(static_cast<std::size_t>(state)));
}

/// Returns the phrases that describe the tree, when that many of its nodes are shown.
QStringList treeSummary(const SearchTree& tree, std::size_t shown, bool hasSums, bool showsLimitLine)
{
    QStringList parts;
    if (!tree.scope.empty())
        parts << translated(tree.scope);
    if (tree.depthLimit && tree.scope.empty())
        parts << translated(
            (showsLimitLine ? message("Tree", "Dashed line: limit %1") : message("Tree", "Depth limit %1"))
                .arg(*tree.depthLimit));
    if (tree.backward)
        parts << translated(message("Tree", "Start above, goal below"));
    if (shown < tree.size)
        parts << translated(message("Tree", "%1 of %2 nodes").arg(shown).arg(tree.size));
    else if (tree.scope.empty())
        parts << translated(countedMessage("Tree", "%1 node(s)").arg(tree.size));
    if (tree.score == SearchTree::Score::GPlusH && hasSums)
        parts << (tree.weight == 1 ? "g + h = f" : "g + W·h = f");
    return parts;
}

} // namespace

QRectF treeAreaOf(const PanelView& view, double wantedHeight)
{
    // The legend's height decides how much of the tree is shown, so it has to be estimated before that is
    // known.
    const SearchTree& tree = view.moment.tree;
    const double textSize = legendSize(view);
    const bool mayBeFolded = tree.size > 16 || view.area.height() < textSize * 26;
    Flow flow = legendFlow(view, 0);
    for (const QString& part :
         treeSummary(tree, mayBeFolded ? std::min<std::size_t>(tree.size - 1, 99) : tree.size, true, true))
        flow.place((estimatedWidth(part) + legendGap) * textSize);
    const QRectF withoutKey = view.area.adjusted(4, 0, -4, -flow.height() - 2);
    // A small panel has room for the summary, but not for the key to the frames.
    if (view.area.height() >= textSize * 22) {
        std::set<SearchTree::State> states;
        for (const SearchTree::Node& node :
             std::span(tree.nodes).first(std::min<std::size_t>(tree.nodes.size(), 200)))
            states.insert(node.state);
        if (mayBeFolded)
            states.insert(SearchTree::State::Folded);
        for (const SearchTree::State state : states)
            flow.place((legendKeyWidth + estimatedWidth(nameOfState(state)) + legendGap) * textSize);
    }
    const QRectF withKey = view.area.adjusted(4, 0, -4, -flow.height() - 2);
    const bool keyIsInTheWay = withKey.height() < wantedHeight && withoutKey.height() >= wantedHeight;
    return keyIsInTheWay ? withoutKey : withKey;
}

void paintTreeLegend(QPainter& painter, const TreePicture& picture, const PanelView& view)
{
    const TreeCamera& camera = picture.camera();
    const SearchTree& tree = picture.tree();
    const double textSize = legendSize(view);
    const QRectF strip(QPointF(view.area.left(), camera.area().bottom() + 2), view.area.bottomRight());
    // The legend covers whatever of a zoomed tree reaches under it, down to the edge of a picture.
    if (!camera.folded() && view.choice("zoom") != "whole")
        painter.fillRect(strip.adjusted(-40, 0, 40, 40), view.theme.surface);
    setTextSize(painter, textSize);
    Flow flow = legendFlow(view, strip.top());
    const auto write = [&](const QRectF& box, const QString& words) {
        painter.setPen(view.theme.muted);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, words);
    };
    const std::size_t shown = camera.folded() ? camera.folded()->nodes.size() : tree.nodes.size();
    const bool hasSums = camera.detailLevel() == TreeCamera::DetailLevel::Boards;
    for (const QString& part : treeSummary(tree, shown, hasSums, camera.depthLimitLine().has_value()))
        write(flow.place(labelWidth(painter, part) + legendGap * textSize), part);

    std::set<SearchTree::State> states;
    for (const TreePicture::Shown& node : picture.shown()) {
        states.insert(tree.nodes[node.node].state);
        if (node.hidden > 0)
            states.insert(SearchTree::State::Folded);
    }
    // The states come with the rarest first, since those need their key most.
    for (const SearchTree::State state : states) {
        const QString name = nameOfState(state);
        const QRectF entry = flow.place(labelWidth(painter, name) + (legendKeyWidth + legendGap) * textSize);
        if (flow.height() > strip.height() + 1)
            break;
        const QRectF key = squareAround({entry.left() + textSize * 0.55, entry.center().y()}, textSize * 0.7);
        if (camera.detailLevel() == TreeCamera::DetailLevel::Dots) {
            paintNodeDot(painter, key.center(), textSize * 0.35, state, view.theme);
        } else {
            paintNodeFrame(painter, key, state, textSize * 0.8, view.theme);
            paintNodeSymbol(painter, key, state, textSize * 0.7, view.theme);
        }
        write(entry.adjusted(textSize * legendKeyWidth, 0, 0, 0), name);
    }
}

} // namespace puzzlescope::ui
