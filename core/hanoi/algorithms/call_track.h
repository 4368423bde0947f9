#pragma once

#include "core/hanoi/move_story.h"

namespace puzzlescope::hanoi {

/// The moves of a recursion. Every moment is worked out directly, so the whole run is reached from the start.
class CallTrack : public Track {
public:
    CallTrack(SetupPtr setup, std::unique_ptr<const Recursion> recursion);

    Outline outline() const override;
    Step reached() const override { return m_ending->moveCount; }
    const std::optional<Result>& ending() const override { return m_ending; }
    int lineCount(Step step, ProgressMonitor& monitor) override;
    MomentPtr moment(Place place, Detail detail, ProgressMonitor& monitor) override;
    void list(Range range, const EntrySink& sink, ProgressMonitor& monitor) override;
    std::uint64_t eventCount(std::size_t event, Step step, ProgressMonitor& monitor) override;

    bool follow(const DebugCommand& command, Place& at, double seconds, ProgressMonitor& monitor) override;
    Question question(Step step, ProgressMonitor& monitor) override;

protected:
    const Setup& setup() const { return *m_setup; }
    const CallGraph& calls() const { return *m_calls; }
    std::shared_ptr<HanoiMoment> momentAt(Place place) const;

    /// Lists the moves that successive calls of `next` give.
    template <class NextMove>
    void listMoves(Range range, const EntrySink& sink, ProgressMonitor& monitor, NextMove next) const
    {
        for (Step listed = 0; listed < range.count; ++listed) {
            if (listed % 4096 == 0)
                monitor.poll({listed, range.count});
            describeMove(*m_setup, range.first + listed, next(range.first + listed), sink);
        }
    }

private:
    Message narrateLine(const CallGraph::Frame& top) const;
    Stack describeStack(const CallGraph::Frames& frames) const;

    SetupPtr m_setup;
    CallGraphPtr m_calls;
    std::optional<Result> m_ending;
};

} // namespace puzzlescope::hanoi
