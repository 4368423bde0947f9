#pragma once

#include "core/knight/rules.h"

namespace puzzlescope::knight {

/// A proof that no tour exists.
struct Obstacle {
    /// What the board can show of it.
    enum class Picture {
        None,
        /// The two colours of squares, which a knight visits in turn.
        Colours,
        /// The outer and inner lines of a board 4 wide.
        Lines,
        /// Squares that the knight can never reach.
        Unreachable
    };

    Message reason;
    Picture picture = Picture::None;
};

/// Returns the proof that no tour exists, or nothing if one does.
std::optional<Obstacle> findObstacle(GridSize size, Square start, bool closed);

/// Says what the picture's marks mean. Empty for None.
Message legendOf(Obstacle::Picture picture);
/// The squares that the picture singles out.
bool isSingledOut(Obstacle::Picture picture, GridSize size, Square start, Square square);

} // namespace puzzlescope::knight
