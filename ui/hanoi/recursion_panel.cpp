#include "ui/hanoi/recursion_panel.h"

#include "core/hanoi/moment.h"
#include "ui/kit/wording.h"

#include <QMouseEvent>

namespace puzzlescope::ui {

using hanoi::CallGraph;

namespace {

bool isDrawn(const CallGraph::Edge& edge)
{
    return edge.callee && edge.callee->length > 0;
}

struct CallBox {
    const CallGraph::Node* node;
    /// The number of moves made before the call begins.
    Step offset;
    /// The call's index in the stack, if it is on the stack.
    std::size_t depth;
    bool onStack;
    QRectF cell;
    QPointF parent;
};

std::vector<CallBox> layOutCalls(const PanelView& view)
{
    const auto& now = dynamic_cast<const hanoi::HanoiMoment&>(view.moment);
    const CallGraph::Frames& frames = now.frames;
    if (frames.empty())
        return {};
    const bool binaryTree = now.setup->pegs() == 3 && now.setup->rules == hanoi::Rules::Classic;
    const int levels = std::min(binaryTree ? (view.area.width() >= view.theme.smallestText * 21 ? 5 : 4) : 3,
                                frames[0].node->call.disks);

    // The view changes only when the current call leaves a band of levels, counted from the leaves.
    const int band = (std::max(frames.back().node->call.disks, 1) + levels - 1) / levels * levels;
    std::size_t top = 0;
    Step offset = 0;
    const std::size_t current =
        frames.size() - (frames.back().node->length == 0 && frames.size() > 1 ? 2 : 1);
    for (; top < current &&
           (frames[top].node->call.disks > band || current - top >= static_cast<std::size_t>(levels));
         ++top) {
        for (const CallGraph::Edge& edge : std::span(frames[top].node->body).first(frames[top].at))
            offset += edge.length();
    }

    const double header = view.textSize() * 1.4;
    const double pitch = (view.area.height() - header) / levels;
    std::vector<CallBox> boxes{
        {frames[top].node,
         offset,
         top,
         true,
         QRectF(view.area.topLeft() + QPointF(2, header), QSizeF(view.area.width() - 4, pitch)),
         {}}};
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const CallBox box = boxes[i];
        if (box.depth + 1 >= top + levels)
            continue;
        const auto callees = static_cast<double>(std::ranges::count_if(box.node->body, isDrawn));
        QRectF cell(box.cell.bottomLeft(), QSizeF(box.cell.width() / std::max(callees, 1.0), pitch));
        Step start = box.offset;
        for (const CallGraph::Edge& edge : box.node->body) {
            if (isDrawn(edge)) {
                const bool onStack =
                    box.onStack && box.depth + 1 < frames.size() && frames[box.depth].edge() == &edge;
                boxes.push_back({edge.callee, start, box.depth + 1, onStack, cell, box.cell.center()});
                cell.translate(cell.width(), 0);
            }
            start += edge.length();
        }
    }
    return boxes;
}

void paintCall(QPainter& painter, const CallBox& box, const PanelView& view)
{
    const auto& now = dynamic_cast<const hanoi::HanoiMoment&>(view.moment);
    const Theme& theme = view.theme;
    const double textSize = view.textSize();
    const hanoi::Call& call = box.node->call;
    const bool wide = box.cell.width() >= textSize * 5 && call.from != call.to;
    const double height = std::min({textSize * 1.9, box.cell.width() - 2, box.cell.height() * 0.75});
    QRectF shape(0, 0, wide ? textSize * 4.7 : std::min(box.cell.width() - 2, textSize * 1.9), height);
    shape.moveCenter(box.cell.center());

    // Calls to come are hollow, those on the stack are accented, and finished ones are filled.
    const bool done = !box.onStack && box.offset < now.stepsTaken();
    const bool running = box.onStack && box.depth + 1 == now.frames.size();
    const QColor border = box.onStack ? theme.accentInk : done ? theme.primary : theme.edge;
    const double thickness = (box.onStack ? 2 : 1) * textSize / 13;
    fillRounded(painter, shape, 6, border);
    if (!done)
        fillRounded(painter, shape.adjusted(thickness, thickness, -thickness, -thickness), 5,
                    running ? theme.accent : theme.surface);
    if (height < 10)
        return;
    setTextSize(painter, std::min(textSize, height * 0.75), QFont::DemiBold);
    const hanoi::Setup& setup = *now.setup;
    const std::string route = wide ? ' ' + setup.name(call.from) + "→" + setup.name(call.to) : "";
    drawLabel(painter, shape.center(), QString::fromStdString(std::to_string(call.disks) + route),
              running ? theme.onAccent
              : done  ? theme.surface
                      : theme.text);
}

} // namespace

void paintRecursion(QPainter& painter, const PanelView& view)
{
    const std::vector<CallBox> boxes = layOutCalls(view);
    if (boxes.empty())
        return;
    if (boxes[0].depth > 0) {
        painter.setPen(view.theme.muted);
        painter.drawText(
            view.area, Qt::AlignHCenter | Qt::AlignTop,
            translated(countedMessage("Recursion", "inside %1 outer call(s)").arg(boxes[0].depth)));
    }
    const double thin = view.textSize() / 13;
    for (const CallBox& box : std::span(boxes).subspan(1)) {
        painter.setPen(box.onStack ? QPen(view.theme.accentInk, 2.5 * thin) : QPen(view.theme.edge, thin));
        painter.drawLine(box.parent, box.cell.center());
    }
    for (const CallBox& box : boxes)
        paintCall(painter, box, view);
}

RecursionPanel::RecursionPanel(CurrentRun& run) : Panel(run, paintRecursion)
{
    setToolTip(tr("Each call shows its number of disks. Click one to go to its move."));
}

void RecursionPanel::mousePressEvent(QMouseEvent* event)
{
    for (const CallBox& box : layOutCalls(view())) {
        if (!box.cell.contains(event->position()))
            continue;
        Step before = box.offset;
        for (const CallGraph::Edge& edge : box.node->body) {
            if (!edge.callee)
                return goTo(before + 1);
            before += edge.length();
        }
        return goTo(box.offset + 1);
    }
}

} // namespace puzzlescope::ui
