#pragma once

#include "core/run/moment.h"

#include <QPointF>
#include <QRectF>

namespace puzzlescope::ui {

/// The part of a search tree in view, reduced to at most one dot for each small cell of the screen, so
/// that drawing it costs the same for a hundred thousand nodes as for a thousand.
class TreeLayout {
public:
    struct Dot {
        /// The most interesting of the nodes that it stands for.
        std::uint32_t node = 0;
        std::uint32_t count = 0;
        SearchTree::State state = SearchTree::State::Dropped;
    };

    /// `window` is the part of the tree to show, in a square from 0 to 1.
    TreeLayout(const SearchTree& tree, const QRectF& window, const QRectF& area);

    const std::vector<Dot>& dots() const { return m_dots; }
    QPointF positionOf(std::size_t node) const;
    /// How large a dot can be.
    double radius() const { return m_radius; }
    bool summarises() const { return m_summarises; }
    std::optional<Dot> dotNear(QPointF point) const;

private:
    const SearchTree& m_tree;
    QPointF m_origin;
    double m_leafPitch;
    double m_levelPitch;
    double m_radius;
    bool m_summarises = false;
    std::vector<Dot> m_dots;
};

} // namespace puzzlescope::ui
