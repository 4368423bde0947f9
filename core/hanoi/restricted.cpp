#include "core/hanoi/algorithms.h"

namespace puzzlescope::hanoi {
namespace {

/// Adjacent and cyclic rules differ only in which moves have to go by way of the third peg.
class RestrictedRecursion final : public Recursion {
public:
    using Recursion::Recursion;

    Call root() const override { return {0, setup().disks(), setup().start.pegOf(1), setup().goal.pegOf(1)}; }

    std::vector<Statement> body(const Call& call) const override
    {
        if (call.disks == 0)
            return {};
        const Peg via = thirdPeg(call.from, call.to);
        const auto smaller = [&](Peg from, Peg to) { return Call{0, call.disks - 1, from, to}; };
        if (allows(setup().rules, 3, call.from, call.to))
            return {{0, smaller(call.from, via)},
                    {1, Move{call.disks, call.from, call.to}},
                    {2, smaller(via, call.to)}};
        return {{3, smaller(call.from, call.to)},
                {4, Move{call.disks, call.from, via}},
                {5, smaller(call.to, call.from)},
                {6, Move{call.disks, via, call.to}},
                {7, smaller(call.from, call.to)}};
    }

    std::vector<CodeLine> pseudocode() const override
    {
        return {{-1, 0, verbatim("hanoi(n, from, to):")},
                {entryTag(0), 1, message("Hanoi", "if n = 0: return")},
                {-1, 1, message("Hanoi", "if from → to is allowed:")},
                {0, 2, verbatim("hanoi(n − 1, from, via)")},
                {1, 2, message("Hanoi", "move disk n: from → to")},
                {2, 2, verbatim("hanoi(n − 1, via, to)")},
                {-1, 1, message("Hanoi", "else:")},
                {3, 2, verbatim("hanoi(n − 1, from, to)")},
                {4, 2, message("Hanoi", "move disk n: from → via")},
                {5, 2, verbatim("hanoi(n − 1, to, from)")},
                {6, 2, message("Hanoi", "move disk n: via → to")},
                {7, 2, verbatim("hanoi(n − 1, from, to)")},
                {exitTag(0), 1, message("Hanoi", "return")}};
    }

    std::string_view routineName(int /*routine*/) const override { return "hanoi"; }

    std::vector<Variable> arguments(const Call& call) const override
    {
        return {{"n", std::to_string(call.disks)},
                {"from", setup().name(call.from)},
                {"to", setup().name(call.to)}};
    }
};

} // namespace

std::unique_ptr<const Recursion> restrictedRecursion(SetupPtr setup)
{
    return std::make_unique<RestrictedRecursion>(std::move(setup));
}

} // namespace puzzlescope::hanoi
