#pragma once

#include "ui/views/panel_view.h"

namespace puzzlescope::ui {

/// The frames that fit in a view, and where each goes.
struct StackRows {
    struct Text {
        QPointF baseline;
        QString text;
        bool muted = false;
    };
    struct Row {
        /// The frame's level, from 1 at the bottom of the stack.
        std::size_t level = 0;
        QRectF box;
        std::vector<Text> texts;
    };

    explicit StackRows(const PanelView& view);

    QFont font;
    std::size_t chosen = 0;
    std::vector<Row> rows;
    /// Says how many frames have no room, or that the stack is empty.
    Text footer;

private:
    Row place(const Stack::Frame& frame, std::size_t level, const QRectF& area, double margin) const;
    double lineHeight() const { return std::round(font.pixelSize() * 1.5); }
    double baselineBelow(double top) const { return std::round(top + font.pixelSize() * 1.1); }
};

/// Writes each of a frame's variables as "n = 3".
QStringList variablesOf(const Stack::Frame& frame);

} // namespace puzzlescope::ui
