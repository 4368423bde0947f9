#include "core/knight/algorithms/algorithms.h"
#include "core/knight/algorithms/construction.h"
#include "core/knight/tour_track.h"

namespace puzzlescope::knight {
namespace {

std::optional<Result> impossibility(const Setup& setup)
{
    const auto obstacle = findObstacle(setup.size, setup.start, setup.closed);
    if (!obstacle)
        return std::nullopt;
    return Result{.outcome = Outcome::Unsolvable, .reason = obstacle->reason};
}

/// A step is one square of the home block, and after those one whole block.
class ConstructionTrack final : public Track {
public:
    ConstructionTrack(SetupPtr setup, ProgressMonitor& monitor)
        : m_setup(std::move(setup)), m_construction(m_setup->size, m_setup->start, monitor)
    {
        const Step steps = m_construction.homeSquares() + m_construction.blocks() - 1;
        if (steps > m_setup->limits.steps) {
            m_ending = limitResult(*m_setup->limits.reachedBy(steps, 0, 0), {m_setup->limits.steps});
            return;
        }
        m_ending = Result{.outcome = Outcome::Solved, .stats = {steps}};
        m_ending->setMoves(m_construction.moves(m_construction.blocks(), monitor));
        m_ending->stats.seconds = m_stopwatch.seconds();
    }

    Outline outline() const override
    {
        return {{{-1, 0, message("Knight", "cut the board into small blocks")},
                 {TourHome, 0, message("Knight", "tour the block that holds the start")},
                 {-1, 0, message("Knight", "for each other block, outwards:")},
                 {CutJump, 1, message("Knight", "cut a corner jump beside it")},
                 {Splice, 1, message("Knight", "splice the block's path in there")}},
                {},
                {"pseudocode", "moves"},
                {"action", "square", "columns", "rows"}};
    }

    Step reached() const override { return m_ending->stats.steps; }
    const std::optional<Result>& ending() const override { return m_ending; }
    int lineCount(Step step, ProgressMonitor& /*monitor*/) override
    {
        return step >= m_construction.homeSquares() && step < reached() ? 2 : 1;
    }

    MomentPtr moment(Place place, Detail /*detail*/, ProgressMonitor& monitor) override
    {
        const std::size_t laid = blockOf(place.step) + 1;
        const auto path = pathOf(*m_setup, m_construction.moves(laid, monitor), monitor);
        auto moment =
            std::make_shared<KnightMoment>(m_setup, place, laid == 1 ? place.step : path->squares().size());
        moment->path = path;
        const auto [corner, size] = m_construction.block(laid - 1 + static_cast<std::size_t>(place.line));
        moment->block = {corner, size};
        moment->stack.depth = moment->length;
        moment->code = {place.line > 0   ? CutJump
                        : laid > 1       ? Splice
                        : place.step > 0 ? TourHome
                                         : -1,
                        {{"block", size.text()}, {"corner", m_setup->name(corner)}}};

        Message pattern = message("Knight", "The path makes a detour through the %1 block at square %2.");
        if (place.line > 0)
            pattern =
                message("Knight", "A corner beside the %1 block at square %2 gives up one of its jumps.");
        else if (laid == 1 && place.step > 0)
            pattern =
                message("Knight", "Square %3 is next on a small tour of the %1 block that holds the start.");
        else if (laid == 1)
            pattern =
                message("Knight", "First tour the %1 block that holds the start, then splice in the rest.");
        moment->narration =
            pattern.arg(size.text()).arg(m_setup->name(corner)).arg(m_setup->name(moment->knight()));
        moment->counts.push_back({message("Knight", "Blocks"),
                                  message("Knight", "%1 of %2").arg(laid).arg(m_construction.blocks())});
        return moment;
    }

    void list(Range range, const EntrySink& sink, ProgressMonitor& monitor) override
    {
        static const Message visit = message("Knight", "Visit %2");
        static const Message splice = message("Knight", "Splice in %3x%4 at %2");
        const MoveList home = m_construction.moves(1, monitor);
        for (Step step = range.first; step - range.first < range.count; ++step) {
            if (step % 4096 == 0)
                monitor.poll({step - range.first, range.count});
            const bool splices = blockOf(step) > 0;
            const auto [corner, size] = m_construction.block(blockOf(step));
            const Square square = splices     ? corner
                                  : step == 1 ? m_setup->start
                                              : static_cast<Square>(home[step - 2]);
            const std::string name = m_setup->name(square);
            const std::array<Cell, 4> cells{splices ? "splice" : "visit",
                                            m_setup->squareNames == SquareNames::Numbers ? Cell(square + 1)
                                                                                         : Cell(name),
                                            size.columns, size.rows};
            sink({step, splices ? splice : visit, cells});
        }
    }

private:
    enum Tag { TourHome, CutJump, Splice };

    std::size_t blockOf(Step step) const { return step - std::min<Step>(step, m_construction.homeSquares()); }

    Stopwatch m_stopwatch;
    SetupPtr m_setup;
    Construction m_construction;
    std::optional<Result> m_ending;
};

std::unique_ptr<Track> watchConstruction(const SetupPtr& setup, ProgressMonitor& monitor)
{
    if (const auto result = impossibility(*setup))
        return std::make_unique<TourTrack>(setup, *result);
    return std::make_unique<ConstructionTrack>(setup, monitor);
}

} // namespace

KnightAlgorithm divideAlgorithm()
{
    return {{"divide", message("Knight", "Divide and splice"),
             message("Knight", "Joins the paths of small blocks into one tour, in linear time.")},
            [](const SetupPtr& setup, ProgressMonitor& monitor) {
                return *watchConstruction(setup, monitor)->ending();
            },
            watchConstruction};
}

} // namespace puzzlescope::knight
