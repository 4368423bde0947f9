#pragma once

#include "core/knight/moment.h"
#include "core/run/track.h"

namespace puzzlescope::knight {

/// Plays the moves through the rules.
std::shared_ptr<const Path> pathOf(const Setup& setup, const MoveList& moves, ProgressMonitor& monitor);

/// The jumps of an answer. Its moments share one path, so a board of millions of squares costs nothing to
/// seek in.
class TourTrack final : public Track {
public:
    TourTrack(SetupPtr setup, const Result& result);

    Outline outline() const override { return {{}, {}, {"moves"}, {"from", "to", "column", "row"}}; }
    Step reached() const override { return m_ending->moveCount; }
    const std::optional<Result>& ending() const override { return m_ending; }
    MomentPtr moment(Place place, Detail detail, ProgressMonitor& monitor) override;
    void list(Range range, const EntrySink& sink, ProgressMonitor& monitor) override;

private:
    Square squareAfter(Step move) const;

    SetupPtr m_setup;
    std::optional<Result> m_ending;
    std::shared_ptr<const Path> m_path;
};

} // namespace puzzlescope::knight
