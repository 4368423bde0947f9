#pragma once

#include "core/hanoi/moment.h"
#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// The tree of calls, left to right in time. A deep tree shows the levels around the current call.
/// A click on a call goes to its own move.
class RecursionPanel : public Panel {
    Q_OBJECT

public:
    explicit RecursionPanel(CurrentRun& run);

protected:
    void paint(QPainter& painter, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Box {
        const hanoi::CallGraph::Node* node;
        /// The moves made before it begins.
        Step offset;
        /// Its place in the stack, if it is on it.
        std::size_t depth;
        bool onStack;
        QRectF cell;
        QPointF parent;
    };

    std::vector<Box> layOut() const;
    void paintBox(QPainter& painter, const Box& box, const Theme& theme) const;
    const hanoi::HanoiMoment& now() const { return dynamic_cast<const hanoi::HanoiMoment&>(moment()); }
};

} // namespace puzzlescope::ui
