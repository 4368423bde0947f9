#include "ui/hanoi/state_graph_panel.h"

#include <cmath>

namespace puzzlescope::ui {

using hanoi::Disk;
using hanoi::Peg;
using hanoi::Position;

StateGraphPanel::StateGraphPanel(CurrentRun& run) : Panel(run)
{
    setToolTip(tr("Each point is a position and each line a move. The corners are the whole towers."));
    connect(&timeline(), &Timeline::loaded, this, [this] { m_graph = {}; });
}

std::array<double, 3> StateGraphPanel::weightsOf(const Position& position)
{
    // Each disk picks one of three sub-triangles, inside which the other two corners change places.
    std::array<std::size_t, 3> cornerOf{0, 1, 2};
    std::array<double, 3> weights{};
    const double side = std::exp2(position.disks()) - 1;
    for (Disk disk = position.disks(); disk >= 1; --disk) {
        const Peg peg = position.pegOf(disk);
        weights[cornerOf[peg]] += std::exp2(disk - 1) / side;
        std::swap(cornerOf[(peg + 1) % 3], cornerOf[(peg + 2) % 3]);
    }
    return weights;
}

QRectF StateGraphPanel::triangle() const
{
    return fitted(QRectF(rect()).adjusted(14, 24, -14, -24), {2, std::sqrt(3.0)});
}

QPointF StateGraphPanel::pointOf(const Position& position) const
{
    const QRectF box = triangle();
    const auto [a, b, c] = weightsOf(position);
    return a * box.bottomLeft() + b * QPointF(box.center().x(), box.top()) + c * box.bottomRight();
}

void StateGraphPanel::cacheGraph(const hanoi::Setup& setup, const Theme& theme)
{
    if (m_graph.size() == size() * devicePixelRatio() && m_graphIsDark == theme.dark)
        return;
    m_graph = QPixmap(size() * devicePixelRatio());
    m_graph.setDevicePixelRatio(devicePixelRatio());
    m_graph.fill(theme.surface);
    m_graphIsDark = theme.dark;
    QPainter painter(&m_graph);
    painter.setRenderHint(QPainter::Antialiasing);
    drawGraph(painter, setup, theme);
}

void StateGraphPanel::drawGraph(QPainter& painter, const hanoi::Setup& setup, const Theme& theme) const
{
    const int disks = setup.disks();
    for (int code = 0; code < static_cast<int>(std::lround(std::pow(3, disks))); ++code) {
        Position position(3, disks, 0);
        for (int disk = 1, rest = code; disk <= disks; ++disk, rest /= 3)
            position.put(disk, rest % 3);
        const QPointF point = pointOf(position);
        painter.setPen(QPen(theme.edge, 1));
        for (Peg from = 0; from < 3; ++from) {
            Position next = position;
            if (!next.apply(from, (from + 1) % 3, setup.rules))
                painter.drawLine(point, pointOf(next));
        }
        if (disks <= 4)
            fillCircle(painter, point, disks <= 3 ? 3 : 2, theme.muted);
    }
    painter.setFont(font());
    setTextSize(painter, 14, QFont::DemiBold);
    for (Peg peg = 0; peg < 3; ++peg)
        drawLabel(painter, pointOf({3, disks, peg}) + QPointF(0, peg == 1 ? -15 : 16),
                  QString::fromStdString(setup.name(peg)), theme.text);
}

void StateGraphPanel::paint(QPainter& painter, const Theme& theme)
{
    const auto& now = dynamic_cast<const hanoi::HanoiMoment&>(moment());
    if (now.setup->disks() > mostDisks || now.setup->pegs() != 3)
        return drawNote(painter, rect(),
                        tr("The graph has 3ⁿ positions, so it is drawn for up to %1 disks.").arg(mostDisks),
                        theme);
    if (painter.device() == this) {
        cacheGraph(*now.setup, theme);
        painter.drawPixmap(0, 0, m_graph);
    } else {
        drawGraph(painter, *now.setup, theme);
    }

    if (now.calls || now.listedMoves) {
        Position position = now.setup->start;
        hanoi::CallGraph::Frames frames = now.calls ? now.calls->framesAt(0) : hanoi::CallGraph::Frames();
        QList<QLineF> path;
        QPointF at = pointOf(position);
        for (Step step = 0; step < now.place.step; ++step) {
            const hanoi::Move move = now.calls ? hanoi::CallGraph::nextMove(frames)
                                               : decodeMove((*now.listedMoves)[step], position);
            position.put(move.disk, move.to);
            const QPointF next = pointOf(position);
            path << QLineF(std::exchange(at, next), next);
        }
        painter.setPen(QPen(theme.primary, path.size() > 300 ? 1 : 3));
        painter.drawLines(path);
    }
    painter.setPen(QPen(theme.success, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pointOf(now.setup->goal), 7, 7);
    fillCircle(painter, pointOf(now.position), 6.5, theme.accentInk);
    fillCircle(painter, pointOf(now.position), 4.5, theme.accent);
}

} // namespace puzzlescope::ui
