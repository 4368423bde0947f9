#pragma once

#include "core/base/step.h"

#include <array>
#include <vector>

namespace puzzlescope {

/// The nodes that a search has expanded, laid out around its start. A node's distance from the centre is its
/// g. Its children share its wedge equally, so a path lies in nearly the same direction whichever search
/// takes it.
struct Contours {
    static constexpr std::size_t directions = 180;

    struct Point {
        /// The share of a whole turn, from 0 to 1.
        float direction = 0;
        float g = 0;
    };
    struct Band {
        /// The band's highest f, rounded up to a whole number.
        std::uint64_t f = 0;
        /// The number of expanded nodes whose f is no higher than the band's.
        Step nodes = 0;
        /// The highest g in each direction, among the nodes that the band counts.
        std::array<float, directions> reach{};
    };

    /// The bands, in order of rising f.
    std::vector<Band> bands;
    /// Every expanded node or, if they are many, an even sample.
    std::vector<Point> dots;
    /// The path from the start to the current node. Empty if the search has no contours.
    std::vector<Point> way;
    bool isSolved = false;
    /// The number of nodes expanded. In a very long search it is more than the bands hold.
    Step expanded = 0;
};

} // namespace puzzlescope
