#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// The algorithm's pseudocode, with the current line marked and its variables' values beneath.
class PseudocodePanel : public Panel {
    Q_OBJECT

public:
    explicit PseudocodePanel(CurrentRun& run);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void refresh() override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    struct Line {
        int tag;
        int indent;
        QString text;
    };

    /// The box of each line, wrapped where it must be.
    std::vector<QRect> layOut(const QFontMetrics& metrics, int width) const;
    QFont fontFor(int width) const;
    void paintVariables(QPainter& painter, int top, const Theme& theme) const;

    std::vector<Line> m_lines;
    std::vector<QRect> m_boxes;
    QFont m_font;
    QSize m_laidOutFor;
};

} // namespace puzzlescope::ui
