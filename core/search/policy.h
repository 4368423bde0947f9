#pragma once

#include "core/run/problem.h"

namespace puzzlescope::search {

/// A cost in fixed point, so that sums are exact in any order.
using Cost = std::uint32_t;
inline constexpr Cost oneMove = 1U << 16U;

inline float movesIn(Cost cost)
{
    return static_cast<float>(cost) / oneMove;
}

/// Writes a cost in moves, with up to two decimals.
std::string costText(std::uint64_t cost);
/// Says what an answer costs. Empty where that is its length.
Message costSentence(MoveCosts costs, std::uint32_t cost);

/// The machine that runs a search. The first two keep a frontier, and the others only a path.
enum class Engine { Frontier, Bidirectional, Deepening, DepthLimited, RecursiveBestFirst, Local };
enum class Order { FirstInFirstOut, LastInFirstOut, LowestG, LowestH, LowestF, Beam };
enum class TieBreak { LowerH, LowerHThenNewer, Older, Newer };
enum class GoalTest { OnExpansion, OnGeneration };
/// Which repeated states a search skips. The first two keep a closed list. The others make a tree search,
/// which skips the states on a node's own path, only its parent's, or none.
enum class DuplicateCheck { OnPush, OnPop, Path, Parent, None };

/// What tells one search from another.
struct Policy {
    Order order = Order::FirstInFirstOut;
    TieBreak tieBreak = TieBreak::LowerH;
    GoalTest goalTest = GoalTest::OnExpansion;
    DuplicateCheck duplicateCheck = DuplicateCheck::OnPush;
    /// The weight of h in f, in thousandths.
    std::uint32_t weight = 1000;
    /// Whether h never overestimates.
    bool admissible = true;

    /// How many nodes of each level a beam keeps.
    std::uint32_t width = 0;
    Engine engine = Engine::Frontier;
    /// The depth limit is used only by Engine::DepthLimited.
    std::uint32_t depthLimit = 0;
    MoveCosts costs;

    /// Whether it takes the node with the lowest score, and not the oldest or the newest.
    bool isBestFirst() const { return order >= Order::LowestG; }
    bool goesByG() const { return order == Order::LowestG || order == Order::LowestF; }
    bool isBidirectional() const { return engine == Engine::Bidirectional; }
    bool isInformed() const { return order >= Order::LowestH; }
    bool keepsClosedList() const { return duplicateCheck <= DuplicateCheck::OnPop; }
    bool goesByH() const { return order == Order::LowestH || order == Order::Beam; }
    /// Whether no answer can cost less than the one that it finds.
    bool isOptimal() const;
    std::uint64_t f(std::uint32_t g, Cost h) const
    {
        return goesByH() ? h : std::uint64_t{g} * oneMove + std::uint64_t{h} * weight / 1000;
    }
};

/// The result of a graph search that has expanded every position that it can reach.
Result ranDry(const Stats& stats);
/// The result of a tree search that has come to the end of every path.
Result triedEveryPath(const Stats& stats);

/// Adds the panels that a puzzle has for its searches, if it offers panels().
template <class Searched>
Outline withOwnPanels(Outline outline, const Searched& puzzle)
{
    if constexpr (requires { puzzle.panels(); }) {
        const std::vector<std::string> own = puzzle.panels();
        outline.panels.insert(outline.panels.begin() + 1, own.begin(), own.end());
    }
    return outline;
}

/// The lines of a graph search's pseudocode.
enum GraphTag {
    AddStart,
    TakeNode,
    TestNode,
    SetSeen,
    NextChild,
    SkipChild,
    TestChild,
    AddChild,
    RunDry,
    TrimLevel
};

std::vector<CodeLine> graphSearchPseudocode(const Policy& policy);
/// The head of a recursive search's loop over a node's children.
Message childLoopLine(DuplicateCheck duplicateCheck);

const Option& weightOption();
const Option& widthOption();
const Option& tieBreakOption();
const Option& goalTestOption();
const Option& duplicateCheckOption();
/// duplicateCheckOption() for a search that cannot keep a closed list: path, parent (the default) or none.
const Option& treeDuplicateCheckOption();
/// tieBreakOption() for a search that has no h: older (the default) or newer.
const Option& ageTieBreakOption();
const Option& depthLimitOption();
/// The facts that go with a SearchKind.
struct SearchMethod {
    Engine engine;
    Order order;
    /// The switch that selects it in the listings.
    const char* name;
    /// Its name in the first comment of its program.
    const char* title;
};
const SearchMethod& methodOf(SearchKind kind);

/// The policy of a search with those options. It takes the heuristic to be admissible.
Policy policyOf(SearchKind kind, const OptionValues& values, MoveCosts costs = {});

} // namespace puzzlescope::search
