#include "core/tiles/walk.h"

#include "core/run/checkpoint_track.h"

namespace puzzlescope::tiles {
namespace {

class AnswerWalker {
public:
    AnswerWalker(SetupPtr setup, Result result)
        : m_walk(std::move(setup)), m_result(std::make_shared<const Result>(std::move(result)))
    {
        ProgressMonitor unhindered;
        if (const HeuristicEntry& own = m_walk.setup()->heuristic; own.isFormula && !own.usesTables)
            m_formula = m_walk.setup()->makeHeuristic(unhindered);
        plotFormula(0);
    }

    void step()
    {
        const std::uint32_t tile = (*m_result->moves)[steps()];
        m_walk.slide(static_cast<Tile>(tile));
        const std::uint32_t cost = m_walk.setup()->costs.of(tile);
        m_cost += cost;
        plotFormula(cost);
    }
    Step steps() const { return m_walk.steps(); }
    bool finished() const { return steps() == m_result->moveCount; }
    std::size_t bytes() const { return m_walk.bytes() + m_estimates.bytes(); }
    Stats stats() const { return m_result->stats; }
    Result result() const { return *m_result; }

    static Outline outline() { return Walk::outline(); }
    int lineCount() const { return 1; }
    MomentPtr moment(int line) const
    {
        const auto moment = m_walk.moment(line);
        if (m_walk.setup()->costs.vary())
            moment->counts.insert(moment->counts.begin() + 1,
                                  {message("Tiles", "Cost so far"), quantity(m_cost)});
        if (!m_formula)
            return moment;
        moment->plot = {message("Tiles", "The formula's h"),
                        m_walk.setup()->costs.vary() ? message("Tiles", "falls by over the cost")
                                                     : message("Tiles", "falls by over 1"),
                        m_estimates};
        try {
            moment->counts.back() = {verbatim("h"),
                                     verbatim(search::costText(m_formula->estimate(moment->board)))};
            moment->shares = m_formula->shares(moment->board);
        } catch (const UserError& error) {
            moment->narration = error.cause();
        }
        if (m_result->outcome == Outcome::Solved)
            moment->counts.push_back(
                {message("Tiles", "Moves left"), quantity(m_result->moveCount - steps())});
        return moment;
    }
    void describeStep(const EntrySink& sink) const { m_walk.describeStep(sink); }
    std::uint64_t eventCount(std::size_t /*event*/) const { return m_walk.uphillMoves(); }

private:
    void plotFormula(std::uint32_t costOfMove)
    {
        if (!m_formula)
            return;
        const Cost before = m_estimate;
        try {
            m_estimate = m_formula->estimate(m_walk.board());
        } catch (const UserError&) {
            // The narration says why it has no value here.
            m_estimate = 0;
        }
        m_estimates.add((m_estimate + oneMove / 2) / oneMove, before > m_estimate + costOfMove * oneMove);
    }

    Walk m_walk;
    std::shared_ptr<const Result> m_result;
    Step m_cost = 0;
    /// The user's own heuristic. It is null unless that is a formula.
    HeuristicPtr m_formula;
    /// The formula's value now, and its values so far to the nearest move.
    Cost m_estimate = 0;
    Series m_estimates;
};

} // namespace

Walk::Walk(SetupPtr setup)
    : m_setup(std::move(setup)),
      m_manhattan(std::make_shared<DistanceHeuristic>(Metric::Manhattan, m_setup->goal)),
      m_board(m_setup->start), m_h(m_manhattan->estimate(m_board))
{
    m_heights.add(m_h / oneMove);
}

void Walk::slide(Tile tile)
{
    const int blank = m_board.blank();
    m_direction = m_board.directionTo(tile).value_or(Direction::Up);
    if (const auto fault = m_board.apply(tile))
        throw std::logic_error(fault->english());
    m_tile = tile;
    const Cost before = std::exchange(m_h, m_manhattan->afterSlide(m_board, blank, m_h));
    m_wentUphill = m_h > before;
    m_uphillMoves += m_wentUphill ? 1 : 0;
    m_heights.add(m_h / oneMove, m_wentUphill);
}

Outline Walk::outline()
{
    return {{},
            {message("Tiles", "Uphill move")},
            {"moves", "plot"},
            {"tile", "direction", "manhattan", "board"}};
}

Question Walk::question(const std::function<std::pair<Question::Merit, Message>(Tile)>& judge) const
{
    Question question{message("Tiles", "Which tile does the algorithm slide next?")};
    for (const int cell : neighboursInOrder(m_board.size(), m_board.blank())) {
        const Tile tile = m_board[cell];
        const auto [merit, reason] = judge(tile);
        question.answers.push_back(
            {movePhrase(*m_board.directionTo(tile), m_setup->directions).arg(std::to_string(tile)), merit,
             reason, tile});
    }
    std::ranges::sort(question.answers, {}, &Question::Answer::move);
    return question;
}

Message Walk::lastMove() const
{
    return movePhrase(m_direction, m_setup->directions).arg(std::to_string(m_tile));
}

std::shared_ptr<TilesMoment> Walk::moment(int line) const
{
    auto moment = std::make_shared<TilesMoment>(m_setup, m_board);
    moment->place = {steps(), line};
    moment->slid = m_tile;
    if (steps() == 0) {
        moment->narration =
            m_h == 0 ? message("Tiles", "The start is the goal already.")
                     : message("Tiles", "Tiles slide into the blank until the board matches the goal.");
    } else {
        moment->narration = (m_h == 0       ? message("Tiles", "Slide %1: the board matches the goal.")
                             : m_wentUphill ? message("Tiles", "Slide %1, away from the tile's goal cell.")
                                            : message("Tiles", "Slide %1, towards the tile's goal cell."))
                                .arg(lastMove());
    }
    moment->counts = {{message("Tiles", "Moves made"), quantity(steps())},
                      {message("Tiles", "Manhattan distance"), quantity(m_h / oneMove)}};
    moment->plot = {message("Tiles", "Manhattan distance, h"), message("Tiles", "uphill"), m_heights};
    return moment;
}

void Walk::describeStep(const EntrySink& sink) const
{
    describeSlide({steps(), m_tile, m_direction, m_h}, m_board, m_setup->directions, sink);
}

std::string listedBoardText(const Board& board)
{
    constexpr int maxListedCells = 100;
    return board.size().cells() <= maxListedCells ? boardText(board) : "";
}

void describeSlide(const Slide& slide, const Board& after, Directions directions, const EntrySink& sink)
{
    const std::string board = listedBoardText(after);
    const std::array<Cell, 4> cells{slide.tile,
                                    directionName(namedDirection(slide.blankDirection, directions)),
                                    slide.manhattan / oneMove, board};
    sink({slide.number, movePhrase(slide.blankDirection, directions), cells, slide.tile, slide.tile});
}

std::unique_ptr<Track> answerTrack(const SetupPtr& setup, const Result& result, const Limits& limits)
{
    return checkpointTrack(AnswerWalker(setup, result), limits);
}

} // namespace puzzlescope::tiles
