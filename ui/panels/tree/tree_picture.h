#pragma once

#include "ui/panels/tree/tree_camera.h"

namespace puzzlescope::ui {

/// The part of a moment's tree that is in view. While the moment is changing, new nodes slide out of their
/// parents and the rest glide to their places.
class TreePicture {
public:
    struct Shown {
        std::uint32_t node = 0;
        QPointF point;
        QPointF parentPoint;
        /// How many nodes a dot stands for. `node` is the most interesting of them.
        std::uint32_t count = 1;
        /// Goes from 0 to 1 as the node slides out of its parent.
        double grown = 1;
        /// How many nodes beneath it are folded into it.
        Step hidden = 0;
    };

    /// The view's tree must not be empty.
    explicit TreePicture(const PanelView& view);

    const SearchTree& tree() const { return *m_tree; }
    const TreeCamera& camera() const { return m_camera; }
    /// The nodes to draw. With boards or labels, these include nodes out of view whose edge is in view. With
    /// dots, there is at most one for each small cell of the screen, so that drawing costs the same for a
    /// hundred thousand nodes as for ten thousand.
    const std::vector<Shown>& shown() const { return m_shown; }
    QPointF pointOf(std::uint32_t node) const;
    std::optional<Shown> nodeAt(QPointF point) const;

private:
    void findOrigins(const SearchTree& before, const TreeCamera& earlier);
    Shown shownOf(std::uint32_t node, Step hidden) const;
    void gatherNodes();
    void gatherDots();

    const SearchTree* m_tree;
    TreeCamera m_camera;
    double m_progress = 1;
    /// Where on the screen each node comes from, and whether it was out of sight. Empty at rest.
    std::vector<std::pair<QPointF, bool>> m_origins;
    std::vector<Shown> m_shown;
};

} // namespace puzzlescope::ui
