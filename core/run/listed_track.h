#pragma once

#include "core/run/track.h"

namespace puzzlescope {

/// A track whose steps are all known from the start, and have no code.
class ListedTrack : public Track {
public:
    ListedTrack(std::vector<std::string> panels, Result ending)
        : m_panels(std::move(panels)), m_ending(std::move(ending))
    {
    }

    Outline outline() const override { return {.panels = m_panels, .columns = {"action"}}; }
    Step reached() const final { return m_ending->stats.steps; }
    const std::optional<Result>& ending() const final { return m_ending; }

    void list(Range range, const EntrySink& sink, ProgressMonitor& /*monitor*/) override
    {
        for (Step step = range.first; step - range.first < range.count; ++step)
            sink({step, describe(step), {}});
    }

protected:
    virtual Message describe(Step step) const = 0;

private:
    std::vector<std::string> m_panels;
    std::optional<Result> m_ending;
};

/// Adds a last step to the track, at which the fault shows on the position before it.
std::unique_ptr<Track> withFault(std::unique_ptr<Track> track, std::shared_ptr<const Fault> fault);

} // namespace puzzlescope
