#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// Paints the call stack or the search's stack, with its top first. It takes these choices:
///
///     frame    the level, from 1 at the bottom, whose variables to show
///     skipped  how many frames have been scrolled off the top
void paintStack(QPainter& painter, const PanelView& view);

/// Shows the stack, and adds scrolling and the choice of a frame.
class StackPanel : public Panel {
    Q_OBJECT

public:
    explicit StackPanel(CurrentRun& run);

    Settings choices() const override;
    /// Where a frame is; empty if it is out of view.
    QRectF boxOf(std::size_t level) const;

protected:
    void refresh() override;
    bool takesKey(int key) const override { return arrowOf(key).y() != 0; }
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Opens a frame, and scrolls to it.
    void openFrame(std::size_t level);

    /// The level of the chosen frame, or 0 if none is chosen.
    std::size_t m_level = 0;
    std::size_t m_skipped = 0;
    Place m_place;
};

} // namespace puzzlescope::ui
