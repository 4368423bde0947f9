#pragma once

#include "ui/views/panel.h"

class QToolButton;

namespace puzzlescope::ui {

/// Paints the algorithm's code, with its current line, breakpoints and variables. CodeSheet and CodeLayout
/// list the choices that it takes.
void paintCode(QPainter& painter, const PanelView& view);
/// The height at which every line shows, in an area as wide as the view's.
double wholeCodeHeight(const PanelView& view);

/// Shows the code, and adds the choice of language, scrolling, and the setting of breakpoints.
class PseudocodePanel : public Panel {
    Q_OBJECT

public:
    explicit PseudocodePanel(CurrentRun& run);

    Settings choices() const override;
    int wholeHeight(int width) const override;
    /// Where the line with that tag is; empty if it is out of view.
    QRectF boxOf(int tag) const;

protected:
    void refresh() override;
    PanelView view() const override;
    bool takesKey(int key) const override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCursor(int line);
    /// Returns the tag of the line at a point, or of the next line that can be stopped at, or else -1.
    int tagAt(QPointF point) const;

    QToolButton* m_language;
    /// The first row showing.
    int m_top = 0;
    /// Set while the user has scrolled away from the current line.
    std::optional<Place> m_scrolledAt;
    /// The line that the keyboard is on, while the panel has the focus.
    int m_cursor = -1;
};

} // namespace puzzlescope::ui
