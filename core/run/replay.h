#pragma once

#include "core/run/problem.h"

#include <QHash>

namespace puzzlescope {

/// A problem whose answer is somebody's own moves, from a log or a scene, rather than an algorithm's.
class Replay final : public Problem {
public:
    /// The moves must be legal. `shortfall` says why they are no solution, and is empty if they are one.
    Replay(ProblemPtr problem, MoveList moves, const Message& shortfall)
        : Problem(problem->puzzle(), problem->settings(), byHand()), m_problem(std::move(problem)),
          m_result{.outcome = shortfall.empty() ? Outcome::Solved : Outcome::Stuck,
                   .reason = shortfall,
                   .stats = {moves.size()}}
    {
        m_hash = qHashRange(moves.begin(), moves.end(), 1);
        m_result.setMoves(std::move(moves));
    }

    const ProblemPtr& original() const { return m_problem; }
    std::size_t hash() const { return m_hash; }
    const Result& result() const { return m_result; }

    bool searches() const override { return false; }
    Result solve(Control& /*control*/) const override { return m_result; }
    std::unique_ptr<Track> searchTrack(Control& /*control*/) const override { return answerTrack(m_result); }
    std::unique_ptr<Track> answerTrack(const Result& /*result*/) const override
    {
        return m_problem->answerTrack(m_result);
    }
    MomentPtr opening() const override { return m_problem->opening(); }
    std::any typedSetup() const override { return m_problem->typedSetup(); }

    void writeTranscript(const Result& result, Range moves, TextBuffer& out, Control& control) const override
    {
        m_problem->writeTranscript(result, moves, out, control);
    }

private:
    static const AlgorithmInfo& byHand()
    {
        static const AlgorithmInfo info{"by-hand"};
        return info;
    }

    ProblemPtr m_problem;
    Result m_result;
    std::size_t m_hash = 0;
};

using ReplayPtr = std::shared_ptr<const Replay>;

} // namespace puzzlescope
