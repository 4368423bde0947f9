#include "core/knight/marking/tutor.h"

#include "core/knight/marking/jump_trace.h"
#include "core/knight/marking/mistake.h"
#include "core/knight/obstacle.h"

#include <set>

namespace puzzlescope::knight {
namespace {

class KnightTutor final : public Tutor {
public:
    bool isSolvable(const Problem& problem) const override
    {
        const Setup& setup = *setupOf(problem);
        return !findObstacle(setup.size, setup.start, setup.closed);
    }

    std::vector<Fault::Deed> movesAfter(const Problem& problem, const MoveList& moves) const override
    {
        const Setup& setup = *setupOf(problem);
        std::vector<Fault::Deed> legal;
        for (const Jump jump : setup.jumps) {
            const auto to =
                landing(setup.size, moves.empty() ? setup.start : static_cast<Square>(moves.back()), jump);
            if (to && *to != setup.start && std::ranges::count(moves, static_cast<std::uint32_t>(*to)) == 0)
                legal.push_back({setup.name(*to), *to});
        }
        return legal;
    }

    /// Only a wrong way of jumping shows in an answer.
    Diagnosis diagnose(const Problem& problem, const Playthrough& played) const override
    {
        const Setup& setup = *setupOf(problem);
        if (played.verdict != Verdict::Illegal ||
            played.moves.size() + played.movesBeyond.size() != played.length)
            return {};
        std::vector<Square> path{setup.start};
        for (const MoveList* part : {&played.moves, &played.movesBeyond})
            path.insert(path.end(), part->begin(), part->end());
        if (std::set(path.begin(), path.end()).size() != path.size())
            return {};
        for (const Mistake& mistake : mistakes()) {
            for (const JumpModel& model : mistake.models) {
                const auto isNoJump = [&](Square from, Square to) {
                    return std::ranges::none_of(
                        standardJumps, [&](Jump jump) { return model.land(setup.size, from, jump) == to; });
                };
                if (model.unmarks && std::ranges::adjacent_find(path, isNoJump) == path.end())
                    return {mistake.name, mistake.explanation};
            }
        }
        return {};
    }

    std::vector<std::string> tracedAlgorithms() const override { return {"dfs"}; }

    std::optional<TraceMarks> markTrace(const LogScanner& log, const Problem& problem, const Settings& given,
                                        Control& control) const override
    {
        return markJumpTrace(log, problem, given, control);
    }
};

} // namespace

const Tutor& tutor()
{
    static const KnightTutor own;
    return own;
}

} // namespace puzzlescope::knight
