#pragma once

#include "core/hanoi/moment.h"
#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// Paints every position on three pegs, joined by the legal moves: a Sierpiński triangle, with the path so
/// far on it, or the positions that a search has reached.
void paintStateGraph(QPainter& painter, const PanelView& view);

/// Shows the graph of Hanoi's positions. It caches a picture of the graph, which is the same at every step.
class StateGraphPanel : public Panel {
    Q_OBJECT

public:
    static constexpr int maxDisks = 7;

    explicit StateGraphPanel(CurrentRun& run);

    /// Returns where a position lies: how far it is pulled towards each peg's corner, in shares that add up
    /// to 1.
    static std::array<double, 3> weightsOf(const hanoi::Position& position);

protected:
    void paint(QPainter& painter, const PanelView& view) override;

private:
    QPixmap m_graph;
    std::pair<bool, double> m_themeOfGraph;
};

} // namespace puzzlescope::ui
