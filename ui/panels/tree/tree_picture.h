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
        /// Of a dot: how many nodes it stands for. `node` is the most interesting of them.
        std::uint32_t count = 1;
        /// From 0 to 1, as it slides out.
        double grown = 1;
        /// How many nodes beneath it are folded into it.
        Step hidden = 0;
    };

    /// The view's tree must not be empty.
    explicit TreePicture(const PanelView& view);

    const SearchTree& tree() const { return *m_tree; }
    const TreeCamera& camera() const { return m_camera; }
    /// With boards or labels, also those outside whose edge is in view. With dots, at most one for each small
    /// cell of the screen, so that drawing costs the same for a hundred thousand nodes as for ten thousand.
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
