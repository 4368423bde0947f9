#pragma once

#include "core/run/series.h"

#include <compare>

namespace puzzlescope {

/// Names a moment: `step` steps are done, and then `line` lines of pseudocode on the way to the next.
struct Place {
    Step step = 0;
    int line = 0;

    auto operator<=>(const Place&) const = default;
};

/// The costly parts of a moment, which are worked out only for panels that are showing.
struct Detail {
    bool frontier = false;
    bool tree = false;
    /// The positions of the tree's nodes, as text.
    bool treeLabels = false;
    bool question = false;

    bool operator==(const Detail&) const = default;
};

struct Count {
    Message label;
    Message value;
};

struct Variable {
    std::string name;
    std::string value;
};

/// Where the algorithm stands in its pseudocode.
struct CodeStop {
    /// The tag of the current CodeLine, or -1.
    int tag = -1;
    std::vector<Variable> variables;
};

struct Stack {
    static constexpr std::size_t mostFrames = 200;
    struct Frame {
        Message title;
        Message state;
        std::vector<Variable> variables;
    };
    /// From the top down.
    std::vector<Frame> frames;
    std::size_t depth = 0;
};

struct Frontier {
    static constexpr std::size_t mostItems = 300;
    struct Item {
        /// The position, in the puzzle's own coding.
        std::vector<std::uint16_t> cells;
        std::vector<Variable> scores;
        bool justAdded = false;
    };
    /// The next to be expanded comes first.
    std::vector<Item> items;
    std::size_t size = 0;
};

struct SearchTree {
    static constexpr std::size_t mostNodes = 250'000;
    /// In rising order of interest: where nodes crowd together, the highest is drawn.
    enum class State : std::uint8_t { Dropped, Closed, Open, OnPath, Solution };
    struct Node {
        std::uint32_t parent = 0;
        std::uint32_t depth = 0;
        /// The step that expanded it or, failing that, added it.
        std::uint32_t step = 0;
        /// From 0 to `leaves`.
        float across = 0;
        State state = State::Open;
    };
    /// The root, then the rest in the order added.
    std::vector<Node> nodes;
    std::vector<std::string> labels;
    std::size_t size = 0;
    std::size_t current = 0;
    std::uint32_t leaves = 0;
    std::uint32_t deepest = 0;
};

struct Plot {
    Message title;
    /// What a marked span means.
    Message mark;
    Series series;
    /// The step that the run has come back to, if it is going in circles.
    std::optional<Step> loopStart;
};

/// Everything that the stage and the panels show at one place. Each puzzle adds its position.
/// It is never changed once handed out, so threads share it freely.
struct Moment {
    virtual ~Moment() = default;

    Place place;
    Message narration;
    std::vector<Count> counts;
    CodeStop code;
    Stack stack;
    Frontier frontier;
    SearchTree tree;
    Plot plot;
};

using MomentPtr = std::shared_ptr<const Moment>;

} // namespace puzzlescope
