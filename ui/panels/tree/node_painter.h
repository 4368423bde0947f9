#pragma once

#include "ui/panels/tree/tree_picture.h"

namespace puzzlescope::ui {

/// Paints a node's state as a frame around its board or label. Each state has a shape of its own, as well as
/// a colour.
void paintNodeFrame(QPainter& painter, const QRectF& frame, SearchTree::State state, double textSize,
                    const Theme& theme);
/// Paints what a state adds to the frame: a stroke, a bar, a cross or a triangle.
void paintNodeSymbol(QPainter& painter, const QRectF& frame, SearchTree::State state, double textSize,
                     const Theme& theme);
void paintNodeDot(QPainter& painter, QPointF centre, double radius, SearchTree::State state,
                  const Theme& theme);

/// A node's score in full, such as "1 + 3 = 4". With the choice "hide-h", h and f are question marks.
QString scoreShown(const SearchTree& tree, std::uint32_t node, const PanelView& view);

/// Draws the nodes of one tree as boards, with their order, their score and the move that leads to them.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const SearchTree& tree, const PanelView& view)
        : m_painter(painter), m_tree(tree), m_view(view), m_positions(tree)
    {
    }

    void paint(const TreePicture::Shown& shown, const QRectF& board, double textSize, NodeCell::Form form);
    /// Paints a node as a label, in a box of the label's size.
    void paintLabel(const TreePicture::Shown& shown, const QRectF& box, double textSize);

    /// Where the edges from its children and its parent meet a node.
    static QPointF footOf(const QRectF& board, double textSize, NodeCell::Form form)
    {
        return {board.center().x(),
                board.bottom() + textSize * (form == NodeCell::Form::WordsBeneath ? 1.7 : 0.16)};
    }
    static QPointF headOf(const QRectF& board, double textSize, NodeCell::Form form)
    {
        return {board.center().x(),
                board.top() - textSize * (form == NodeCell::Form::WordsBeneath ? 1.55 : 0.16)};
    }

private:
    /// Paints a node's move, its order and its score.
    void paintWords(const TreePicture::Shown& shown, const QRectF& board, double textSize, bool areBeside);
    /// Paints a node's score beside its board, with a line for each term.
    void paintScoreColumn(std::uint32_t node, const QRectF& board, double textSize);

    QPainter& m_painter;
    const SearchTree& m_tree;
    const PanelView& m_view;
    NodePositions m_positions;
};

} // namespace puzzlescope::ui
