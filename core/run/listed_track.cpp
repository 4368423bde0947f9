#include "core/run/listed_track.h"

namespace puzzlescope {
namespace {

class FaultyTrack final : public ListedTrack {
public:
    FaultyTrack(std::unique_ptr<Track> sound, std::shared_ptr<const Fault> fault)
        : ListedTrack({}, {.outcome = Outcome::Stuck,
                           .reason = fault->reason,
                           .moveCount = sound->reached(),
                           .stats = {sound->reached() + 1}}),
          m_sound(std::move(sound)), m_fault(std::move(fault))
    {
    }

    Outline outline() const override
    {
        Outline own = m_sound->outline();
        own.events.clear();
        return own;
    }

    MomentPtr moment(Place place, Detail detail, ProgressMonitor& monitor) override
    {
        if (place.step < reached())
            return m_sound->moment({place.step}, detail, monitor);
        // The moment has only just been made, so it is safe to change.
        const auto last = std::const_pointer_cast<Moment>(m_sound->moment({place.step - 1}, detail, monitor));
        last->place = {place.step};
        last->narration = m_fault->reason;
        last->fault = m_fault;
        return last;
    }

    void list(Range range, const EntrySink& sink, ProgressMonitor& monitor) override
    {
        m_sound->list(range.within(m_sound->reached()), sink, monitor);
        if (range.count > 0 && range.last() >= reached())
            sink({reached(), describe(reached()), {}});
    }

private:
    Message describe(Step /*step*/) const override { return verbatim("✗ " + m_fault->where.text); }

    std::unique_ptr<Track> m_sound;
    std::shared_ptr<const Fault> m_fault;
};

} // namespace

std::unique_ptr<Track> withFault(std::unique_ptr<Track> track, std::shared_ptr<const Fault> fault)
{
    ProgressMonitor unhindered;
    track->extend(lastStep, unhindered);
    return std::make_unique<FaultyTrack>(std::move(track), std::move(fault));
}

} // namespace puzzlescope
