#include "core/teach/game.h"

#include "core/base/text.h"
#include "core/tiles/algorithms/algorithms.h"
#include "core/tiles/moment.h"
#include "core/tiles/puzzle.h"

namespace puzzlescope::tiles {

namespace {

class TilesGame final : public Game {
public:
    explicit TilesGame(const TilesMoment& moment) : m_setup(moment.setup), m_board(moment.board) {}

    std::optional<Message> apply(std::uint32_t move) override
    {
        return m_board.apply(static_cast<Tile>(move));
    }
    Message shortfall() const override { return shortfallOf(m_board, m_setup->goal); }

    Message describe(std::uint32_t move) const override
    {
        return message("Tiles", "Slide %1.")
            .arg(movePhrase(*m_board.directionTo(static_cast<Tile>(move)), m_setup->directions)
                     .arg(std::to_string(move)));
    }

    Advice advise(double seconds, ProgressMonitor& monitor) const override
    {
        const ProblemPtr problem = puzzle().makeProblem({{"start", boardText(m_board)},
                                                         {"goal", boardText(m_setup->goal)},
                                                         {"cost", m_setup->costs.vary() ? "tile" : "unit"},
                                                         {"time-limit", decimalText(seconds, 3)},
                                                         {"memory-limit", "256"}});
        Result result = problem->solve(monitor);
        if (result.outcome == Outcome::Unsolvable)
            return {.kind = Advice::Kind::Hopeless, .reason = result.reason};
        if (result.outcome != Outcome::Solved)
            result = bestEffortAlgorithm().solve(setupOf(*problem), monitor);
        if (result.outcome != Outcome::Solved)
            result =
                rowsAlgorithm().solve(std::make_shared<const Setup>(Setup{m_board, m_setup->goal}), monitor);
        return adviceFrom(*problem, result, 0, monitor);
    }

private:
    SetupPtr m_setup;
    Board m_board;
};

} // namespace

std::unique_ptr<Game> gameAt(const Moment& moment)
{
    return std::make_unique<TilesGame>(dynamic_cast<const TilesMoment&>(moment));
}

Message shortfallOf(const Board& board, const Board& goal)
{
    int astray = 0;
    for (int cell = 0; cell < board.size().cells(); ++cell)
        astray += board[cell] != 0 && board[cell] != goal[cell] ? 1 : 0;
    return astray == 0 ? Message()
                       : countedMessage("Tiles", "That leaves %1 tile(s) out of place.").arg(astray);
}

} // namespace puzzlescope::tiles
