#pragma once

#include "core/run/listed_track.h"
#include "core/run/problem.h"

#include <QHash>

namespace puzzlescope {

/// The help that a player has asked for on a set-up, whether or not they then followed it.
struct HelpUsed {
    Step hints = 0;
    Step solverMoves = 0;

    bool operator==(const HelpUsed&) const = default;
};

/// What is known of a student's work, besides its moves.
struct MarkedWork {
    /// The first thing that is wrong in the work, or null.
    std::shared_ptr<const Fault> fault;
    /// Explains the usual mistake that the work shows, if it shows one.
    Message explanation;
    /// Makes the track of the steps that were found correct. Null unless the work is the trace of a search.
    std::function<std::unique_ptr<Track>()> trace;
    /// What was read as the trace's steps, for a scene to keep. Null for an answer, and for a long log.
    std::shared_ptr<const TracedSteps> steps;
    /// The log's text, unless it is long.
    std::string log;
    /// The options that the work was held to.
    Settings given;
    HelpUsed help;
    /// Whether `trace` is the run of a recorded program, which shows the fault itself.
    bool isRecorded = false;
};

/// A problem whose answer is somebody's own moves, from a log or a scene, rather than an algorithm's.
class Attempt final : public Problem {
public:
    /// The moves must be legal. `shortfall` says why they are no solution, and is empty if they are one.
    Attempt(ProblemPtr problem, MoveList moves, const Message& shortfall, MarkedWork work = {})
        : Problem(problem->puzzle(), problem->settings(), byHand), m_problem(std::move(problem)),
          m_result{.outcome = shortfall.empty() ? Outcome::Solved : Outcome::Stuck,
                   .reason = shortfall,
                   .stats = {moves.size()}},
          m_work(std::move(work))
    {
        m_hash = qHashRange(moves.begin(), moves.end(),
                            m_work.log.empty() ? 1 : std::hash<std::string>()(m_work.log));
        m_result.setMoves(std::move(moves));
    }

    const ProblemPtr& original() const { return m_problem; }
    std::size_t hash() const { return m_hash; }
    const Result& result() const { return m_result; }

    const MarkedWork& work() const { return m_work; }

    bool searches() const override { return m_work.trace != nullptr; }
    MoveCosts costs() const override { return m_problem->costs(); }
    Result solve(ProgressMonitor& /*monitor*/) const override { return m_result; }
    std::unique_ptr<Track> searchTrack(ProgressMonitor& /*monitor*/) const override
    {
        return answerTrack(m_result);
    }
    std::unique_ptr<Track> answerTrack(const Result& /*result*/) const override
    {
        auto track = m_work.trace ? m_work.trace() : m_problem->answerTrack(m_result);
        return m_work.fault && !m_work.isRecorded ? withFault(std::move(track), m_work.fault)
                                                  : std::move(track);
    }
    MomentPtr opening() const override { return m_problem->opening(); }
    std::any typedSetup() const override { return m_problem->typedSetup(); }

    void writeTranscript(const Result& result, Range moves, TextBuffer& out,
                         ProgressMonitor& monitor) const override
    {
        m_problem->writeTranscript(result, moves, out, monitor);
    }

private:
    static inline const AlgorithmInfo byHand{"by-hand"};

    ProblemPtr m_problem;
    Result m_result;
    MarkedWork m_work;
    std::size_t m_hash = 0;
};

using AttemptPtr = std::shared_ptr<const Attempt>;

} // namespace puzzlescope
