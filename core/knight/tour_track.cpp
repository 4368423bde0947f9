#include "core/knight/tour_track.h"

namespace puzzlescope::knight {

std::shared_ptr<const Path> pathOf(const Setup& setup, const MoveList& moves, ProgressMonitor& monitor)
{
    auto path = std::make_shared<Path>(setup.size, setup.start);
    for (std::size_t move = 0; move < moves.size(); ++move) {
        if (move % (1U << 16U) == 0)
            monitor.poll({move});
        if (const auto fault = path->apply(static_cast<Square>(moves[move])))
            throw std::logic_error(fault->english());
    }
    return path;
}

TourTrack::TourTrack(SetupPtr setup, const Result& result) : m_setup(std::move(setup)), m_ending(result) {}

Square TourTrack::squareAfter(Step move) const
{
    return move == 0 ? m_setup->start : static_cast<Square>((*m_ending->moves)[move - 1]);
}

MomentPtr TourTrack::moment(Place place, Detail /*detail*/, ProgressMonitor& monitor)
{
    if (m_ending->moves && !m_path)
        m_path = pathOf(*m_setup, *m_ending->moves, monitor);
    auto moment = std::make_shared<KnightMoment>(m_setup, place, m_path ? place.step + 1 : 0);
    moment->path = m_path;
    if (m_ending->outcome == Outcome::Unsolvable) {
        if (const auto obstacle = findObstacle(m_setup->size, m_setup->start, m_setup->closed))
            moment->proof = obstacle->picture;
    }

    const std::string here = m_setup->name(squareAfter(place.step));
    if (moment->proof != Obstacle::Picture::None) {
        moment->narration = legendOf(moment->proof);
    } else if (place.step == 0) {
        moment->narration =
            message("Knight", "Visit every square just once, starting on square %1.").arg(here);
    } else {
        const bool completes = place.step == reached() && m_ending->outcome == Outcome::Solved;
        moment->narration =
            (completes ? message("Knight", "The jump from square %1 to %2 completes the tour.")
                       : message("Knight", "Jump from square %1 to %2."))
                .arg(m_setup->name(squareAfter(place.step - 1)))
                .arg(here);
    }
    return moment;
}

void TourTrack::list(Range range, const EntrySink& sink, ProgressMonitor& monitor)
{
    const Message phrase = message("Knight", "Jump from %1 to %2");
    const bool numbered = m_setup->squareNames == SquareNames::Numbers;
    for (Step listed = 0; listed < range.count; ++listed) {
        if (listed % 4096 == 0)
            monitor.poll({listed, range.count});
        const Step move = range.first + listed;
        const Square from = squareAfter(move - 1);
        const Square to = squareAfter(move);
        const std::string fromName = numbered ? std::string() : m_setup->name(from);
        const std::string toName = numbered ? std::string() : m_setup->name(to);
        const std::array<Cell, 4> cells{numbered ? Cell(from + 1) : Cell(fromName),
                                        numbered ? Cell(to + 1) : Cell(toName),
                                        m_setup->size.columnOf(to) + 1, m_setup->size.rowOf(to) + 1};
        sink({move, phrase, cells, to + 1, static_cast<std::uint32_t>(to)});
    }
}

} // namespace puzzlescope::knight
