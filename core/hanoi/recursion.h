#pragma once

#include "core/hanoi/setup.h"
#include "core/run/track.h"

#include <deque>
#include <variant>

namespace puzzlescope::hanoi {

/// A call of a recursive routine, which brings the disks `parked + 1` to `parked + disks` to the peg `to`.
struct Call {
    int routine = 0;
    int disks = 0;
    Peg from = 0;
    Peg to = 0;
    /// Smaller disks that wait out of the way.
    int parked = 0;
    /// One bit for each peg that it may not use.
    unsigned blocked = 0;

    auto operator<=>(const Call&) const = default;
};

/// A line of a routine's body, with its tag in the pseudocode.
struct Statement {
    int tag = 0;
    std::variant<Call, Move> action;
};

/// A recursive algorithm, stated as the body of each call. The pseudocode of routine r has its first test
/// at the tag entryTag(r) and its last `return` at exitTag(r).
class Recursion {
public:
    explicit Recursion(SetupPtr setup) : m_setup(std::move(setup)) {}
    virtual ~Recursion() = default;

    static constexpr int entryTag(int routine) { return 100 + routine; }
    static constexpr int exitTag(int routine) { return 200 + routine; }

    const Setup& setup() const { return *m_setup; }

    /// The outermost call. By default, it is the one that moves the whole tower.
    virtual Call root() const { return {0, setup().disks(), setup().start.pegOf(1), setup().goal.pegOf(1)}; }
    /// Returns the statements that a call runs. There are none if it returns at its first test.
    virtual std::vector<Statement> body(const Call& call) const = 0;
    virtual bool isOptimal() const { return true; }

    virtual std::vector<CodeLine> pseudocode() const = 0;
    /// The line to mark as a routine begins or returns.
    virtual int tagOf(int routine, bool returning) const
    {
        return returning ? exitTag(routine) : entryTag(routine);
    }
    virtual std::string_view routineName(int routine) const = 0;
    virtual std::vector<Variable> arguments(const Call& call) const = 0;
    /// The panels that it has besides the stack and the recursion tree.
    virtual std::vector<std::string> extraPanels() const { return {}; }

    /// Writes a call as the pseudocode does: "hanoi(3, A, C, B)".
    std::string callText(const Call& call) const;

private:
    SetupPtr m_setup;
};

/// A recursion unfolded, with equal calls shared: 64 disks make a few hundred nodes. Knowing each call's
/// length, it goes straight to any move.
class CallGraph {
public:
    struct Node;
    struct Edge {
        int tag = 0;
        /// The call that is made here, or null if a disk is moved instead.
        const Node* callee = nullptr;
        Move move;

        Step length() const { return callee ? callee->length : 1; }
    };
    struct Node {
        Call call;
        std::size_t index = 0;
        Step length = 0;
        std::vector<Edge> body;
    };

    /// A call in progress. `at` is -1 at its first test, then an index in its body, then the body's size.
    struct Frame {
        const Node* node = nullptr;
        int at = -1;

        bool isReturning() const { return at == static_cast<int>(node->body.size()); }
        const Edge* edge() const { return at < 0 || isReturning() ? nullptr : &node->body[at]; }
        bool operator==(const Frame&) const = default;
    };
    using Frames = std::vector<Frame>;

    explicit CallGraph(std::unique_ptr<const Recursion> recursion);

    const Recursion& recursion() const { return *m_recursion; }
    const Node& root() const { return m_nodes.back(); }

    /// The call stack as `move` is made. Move 0 is the entry of the first call.
    Frames framesAt(Step move) const;
    /// The position once the statement that the frames from framesAt() point to is done.
    Position positionAt(const Frames& frames) const;
    /// Goes on by one line of pseudocode. Leaves `frames` empty once the first call has returned.
    static void nextLine(Frames& frames);
    /// Goes on to the next move, which must exist.
    static const Move& nextMove(Frames& frames);
    /// How often a disk moves within the first `moves` moves.
    Step movesOf(Disk disk, Step moves) const;

private:
    const Node& unfold(const Call& call, std::map<Call, const Node*>& known);

    std::unique_ptr<const Recursion> m_recursion;
    /// Callees before their callers.
    std::deque<Node> m_nodes;
};

using CallGraphPtr = std::shared_ptr<const CallGraph>;

} // namespace puzzlescope::hanoi
