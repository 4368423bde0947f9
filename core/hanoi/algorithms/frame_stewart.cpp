#include "core/hanoi/algorithms/algorithms.h"
#include "core/hanoi/algorithms/call_track.h"

#include <bit>

namespace puzzlescope::hanoi {
namespace {

class FrameStewart final : public Recursion {
public:
    explicit FrameStewart(SetupPtr setup) : Recursion(std::move(setup))
    {
        std::array<std::array<Step, maxDisks + 1>, maxPegs + 1> moves{};
        for (int pegs = 2; pegs <= maxPegs; ++pegs) {
            moves[pegs].fill(lastStep);
            moves[pegs][1] = 1;
            for (int disks = 2; disks <= maxDisks && pegs > 2; ++disks) {
                for (int parked = 1; parked < disks; ++parked) {
                    const Step total = saturatingAdd(saturatingAdd(moves[pegs][parked], moves[pegs][parked]),
                                                     moves[pegs - 1][disks - parked]);
                    if (total <= moves[pegs][disks]) {
                        moves[pegs][disks] = total;
                        m_bestParked[pegs][disks] = parked;
                    }
                }
            }
        }
    }

    std::vector<Statement> body(const Call& call) const override
    {
        if (call.disks == 1)
            return {{MoveOne, Move{call.parked + 1, call.from, call.to}}};
        const int count = m_bestParked[freePegs(call)][call.disks];
        const Peg via = std::countr_one(call.blocked | 1U << call.from | 1U << call.to);
        return {{Park, Call{0, count, call.from, via, call.parked, call.blocked}},
                {MoveRest, Call{0, call.disks - count, call.from, call.to, call.parked + count,
                                call.blocked | 1U << via}},
                {Fetch, Call{0, count, via, call.to, call.parked, call.blocked}}};
    }

    /// Proved for four pegs by Bousch in 2014, and only conjectured for more.
    bool isOptimal() const override { return setup().pegs() <= 4; }

    std::vector<CodeLine> pseudocode() const override
    {
        return {{entryTag(0), 0, verbatim("shift(n, pegs, from, to):")},
                {MoveOne, 1, message("Hanoi", "if n = 1: move it, and return")},
                {-1, 1, message("Hanoi", "k = the best number to park")},
                {Park, 1, verbatim("shift(k, pegs, from, via)")},
                {MoveRest, 1, verbatim("shift(n − k, pegs − 1, from, to)")},
                {Fetch, 1, verbatim("shift(k, pegs, via, to)")},
                {exitTag(0), 1, message("Hanoi", "return")}};
    }

    std::string_view routineName(int /*routine*/) const override { return "shift"; }

    std::vector<Variable> arguments(const Call& call) const override
    {
        return {{"n", std::to_string(call.disks)},
                {"pegs", std::to_string(freePegs(call))},
                {"from", setup().name(call.from)},
                {"to", setup().name(call.to)}};
    }

private:
    enum Tag { MoveOne, Park, MoveRest, Fetch };

    int freePegs(const Call& call) const { return setup().pegs() - std::popcount(call.blocked); }

    /// How many disks are best parked, for each number of pegs and then of disks.
    std::array<std::array<int, maxDisks + 1>, maxPegs + 1> m_bestParked{};
};

} // namespace

HanoiAlgorithm frameStewartAlgorithm()
{
    return directAlgorithm(
        {"frame-stewart", message("Hanoi", "Frame–Stewart"),
         message("Hanoi",
                 "Parks some disks on a spare peg, moves the rest with one peg fewer, and fetches them.")},
        [](const SetupPtr& setup) {
            return std::make_unique<CallTrack>(setup, std::make_unique<FrameStewart>(setup));
        },
        [](const Setup& setup) {
            return setup.rules == Rules::Classic && setup.movesTower()
                       ? Message()
                       : message("Hanoi", "Frame–Stewart moves only a whole tower, by the classic rules.");
        });
}

} // namespace puzzlescope::hanoi
