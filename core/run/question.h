#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace puzzlescope {

/// What the algorithm could do next, for a student to choose among.
struct Question {
    /// A tied answer differs from the right one only by a tie-break.
    enum class Merit { Wrong, Tied, Right };

    struct Answer {
        Message label;
        Merit merit = Merit::Wrong;
        Message reason;
        /// The move that gives this answer when it is made on the stage, if there is one.
        std::optional<std::uint32_t> move;
        /// The position of a node, as a frontier codes it.
        std::vector<std::uint16_t> cells;
        /// The label without the figure that `withheld` names.
        Message harderLabel;

        /// The verdict, and the reason.
        Message feedback() const
        {
            return sentences(merit == Merit::Right  ? message("Predict", "Right.")
                             : merit == Merit::Tied ? message("Predict", "Right, but for a tie-break.")
                                                    : message("Predict", "No."),
                             reason);
        }
    };

    Message prompt;
    /// Just one answer is Right, and their order does not say which. There are none if there is nothing to
    /// predict.
    std::vector<Answer> answers;
    /// A figure in the labels that the student could work out instead. Empty if there is none.
    std::string withheld;
};

} // namespace puzzlescope
