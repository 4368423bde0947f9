#pragma once

#include "core/run/search_tree.h"

#include <QRectF>
#include <QStringList>

namespace puzzlescope::ui {

/// The room that one node of a tree takes, with the gaps around it. Lengths are in sizes of the node's text.
struct NodeCell {
    enum class Form {
        /// A board with its move, its order and its score beside it, which saves height.
        WordsBeside,
        /// A board with its move above it, and the rest beneath, which saves width.
        WordsBeneath,
        /// A board without its move or its order. A score that tells anything stands beside it in a column.
        Compact,
        /// A box with only the score or, if there is none, the position's name.
        Label
    };

    /// The cell of each form, in the order of Form.
    static std::array<NodeCell, 4> cellsOf(const SearchTree& tree);

    Form form = Form::Label;
    QSizeF size;
    /// The board or the box, from the middle of the cell.
    QRectF board;
};

/// Whether the nodes' scores say more than their levels do.
bool hasTellingScore(const SearchTree& tree);
/// Breaks a score into short lines: "1 + 3 = 4" becomes "1", "+3" and "=4", and "g = 2" becomes "g" and "2".
QStringList scoreLines(QString score);

/// About how wide a line is, in sizes of its text. Layouts use this estimate, since they are made without a
/// painter.
double estimatedWidth(QStringView text);

} // namespace puzzlescope::ui
