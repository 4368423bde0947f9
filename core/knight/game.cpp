#include "core/teach/game.h"

#include "core/knight/algorithms/completion.h"
#include "core/knight/algorithms/construction.h"
#include "core/knight/moment.h"
#include "core/knight/puzzle.h"

namespace puzzlescope::knight {

namespace {

class KnightGame final : public Game {
public:
    explicit KnightGame(const KnightMoment& moment)
        : m_setup(moment.setup), m_path(m_setup->size, m_setup->start)
    {
        for (std::size_t visit = 1; visit < moment.length; ++visit) {
            if (const auto fault = m_path.apply(moment.path->squares()[visit]))
                throw std::logic_error(fault->english());
        }
    }

    std::optional<Message> apply(std::uint32_t move) override
    {
        return m_path.apply(static_cast<Square>(move));
    }
    Message shortfall() const override
    {
        return shortfallOf(*m_setup, m_path.squares().size(), m_path.squares().back());
    }
    Message describe(std::uint32_t move) const override
    {
        return message("Knight", "Jump to square %1.").arg(m_setup->name(static_cast<Square>(move)));
    }

    Advice advise(double seconds, ProgressMonitor& monitor) const override
    {
        if (const auto obstacle = findObstacle(m_setup->size, m_setup->start, m_setup->closed))
            return {.kind = Advice::Kind::Hopeless, .reason = obstacle->reason};
        const Message hopeless = message("Knight", "This path can no longer be completed.");
        if (auto rest = restOfConstruction(monitor))
            return leadingOn(std::move(*rest));
        if (const auto square = findCutOffSquare(m_setup->size, m_path, monitor))
            return {.kind = Advice::Kind::Hopeless,
                    .reason = sentences(
                        hopeless, message("Knight", "Square %1 is cut off.").arg(m_setup->name(*square)))};
        try {
            TimedMonitor timed(monitor, {.seconds = seconds});
            if (auto rest = completeTour(*m_setup, m_path, 0, timed))
                return leadingOn(std::move(*rest));
        } catch (const TimedMonitor::TimeUp&) {
            return {.reason =
                        message("Knight", "There was not time to tell whether this path can be completed.")};
        }
        return {.kind = Advice::Kind::Hopeless,
                .reason = sentences(hopeless, message("Knight", "Every way on from here fails."))};
    }

private:
    /// All tours are equally long, so any way on is a best one.
    static Advice leadingOn(MoveList rest)
    {
        const Step length = rest.size();
        rest.resize(std::min(length, Advice::maxMoves));
        return {Advice::Kind::Best, std::move(rest), length};
    }

    /// The construction never fails, on any size of board, for as long as the player keeps to it.
    std::optional<MoveList> restOfConstruction(ProgressMonitor& monitor) const
    {
        const Construction construction(m_setup->size, m_setup->start, monitor);
        const MoveList tour = construction.moves(construction.blocks(), monitor);
        const auto [mine, rest] =
            std::mismatch(m_path.squares().begin() + 1, m_path.squares().end(), tour.begin(),
                          [](Square played, std::uint32_t built) { return std::cmp_equal(played, built); });
        return mine == m_path.squares().end() ? std::optional(MoveList(rest, tour.end())) : std::nullopt;
    }

    SetupPtr m_setup;
    Path m_path;
};

} // namespace

std::unique_ptr<Game> gameAt(const Moment& moment)
{
    return std::make_unique<KnightGame>(dynamic_cast<const KnightMoment&>(moment));
}

Message shortfallOf(const Setup& setup, std::size_t visited, Square last)
{
    if (const std::size_t missing = setup.size.cells() - visited; missing > 0)
        return countedMessage("Knight", "That leaves %1 square(s) unvisited.").arg(missing);
    if (setup.closed && !isJump(setup.size, last, setup.start))
        return message("Knight", "The last square is no jump from the start, so the tour is not closed.");
    return {};
}

} // namespace puzzlescope::knight
