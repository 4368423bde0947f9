#include "ui/hanoi/recursion_panel.h"

#include "ui/kit/wording.h"

#include <QMouseEvent>

namespace puzzlescope::ui {

using hanoi::CallGraph;

namespace {

bool isDrawn(const CallGraph::Edge& edge)
{
    return edge.callee && edge.callee->length > 0;
}

} // namespace

RecursionPanel::RecursionPanel(CurrentRun& run) : Panel(run)
{
    setToolTip(tr("Each call shows its number of disks. Click one to go to its move."));
}

std::vector<RecursionPanel::Box> RecursionPanel::layOut() const
{
    const CallGraph::Frames& frames = now().frames;
    if (frames.empty())
        return {};
    const bool binaryTree = now().setup->pegs() == 3 && now().setup->rules == hanoi::Rules::Classic;
    const int levels = std::min(binaryTree ? (width() >= 280 ? 5 : 4) : 3, frames[0].node->call.disks);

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

    const double header = fontMetrics().height() + 4;
    const double pitch = std::min((height() - header) / levels, 130.0);
    std::vector<Box> boxes{{frames[top].node, offset, top, true, QRectF(2, header, width() - 4, pitch), {}}};
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const Box box = boxes[i];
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

void RecursionPanel::paint(QPainter& painter, const Theme& theme)
{
    const std::vector<Box> boxes = layOut();
    if (boxes.empty())
        return;
    if (boxes[0].depth > 0) {
        painter.setPen(theme.muted);
        painter.drawText(
            rect(), Qt::AlignHCenter | Qt::AlignTop,
            translated(countedMessage("Recursion", "inside %1 outer call(s)").arg(boxes[0].depth)));
    }
    for (const Box& box : std::span(boxes).subspan(1)) {
        painter.setPen(box.onStack ? QPen(theme.accentInk, 2.5) : QPen(theme.edge, 1));
        painter.drawLine(box.parent, box.cell.center());
    }
    for (const Box& box : boxes)
        paintBox(painter, box, theme);
}

void RecursionPanel::paintBox(QPainter& painter, const Box& box, const Theme& theme) const
{
    const hanoi::Call& call = box.node->call;
    const bool wide = box.cell.width() >= 66 && call.from != call.to;
    const double height = std::min({26.0, box.cell.width() - 2, box.cell.height() * 0.75});
    QRectF shape(0, 0, wide ? 62 : std::min(box.cell.width() - 2, 26.0), height);
    shape.moveCenter(box.cell.center());

    // Calls to come are hollow, those on the stack are accented, and finished ones are filled.
    const bool done = !box.onStack && box.offset < now().place.step;
    const bool running = box.onStack && box.depth + 1 == now().frames.size();
    const QColor border = box.onStack ? theme.accentInk : done ? theme.primary : theme.edge;
    const double thickness = box.onStack ? 2 : 1;
    fillRounded(painter, shape, 6, border);
    if (!done)
        fillRounded(painter, shape.adjusted(thickness, thickness, -thickness, -thickness), 5,
                    running ? theme.accent : theme.surface);
    if (height < 10)
        return;
    setTextSize(painter, std::min(12.0, height * 0.75), QFont::DemiBold);
    const hanoi::Setup& setup = *now().setup;
    const std::string route = wide ? ' ' + setup.name(call.from) + "→" + setup.name(call.to) : "";
    drawLabel(painter, shape.center(), QString::fromStdString(std::to_string(call.disks) + route),
              running ? theme.onAccent
              : done  ? theme.surface
                      : theme.text);
}

void RecursionPanel::mousePressEvent(QMouseEvent* event)
{
    for (const Box& box : layOut()) {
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
