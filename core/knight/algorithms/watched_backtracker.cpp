#include "core/knight/algorithms/watched_backtracker.h"

#include "core/knight/path_positions.h"
#include "core/knight/tour_track.h"

namespace puzzlescope::knight {

WatchedBacktracker::WatchedBacktracker(SetupPtr setup, Strategy strategy)
    : m_search(std::move(setup), strategy)
{
    if (const int squares = this->setup().size.cells(); squares <= maxCountedSquares)
        m_visits.resize(squares);
    m_depths.add(0);
}

void WatchedBacktracker::step()
{
    const std::size_t before = m_search.depth();
    m_search.step();
    const std::size_t depth = m_search.depth();
    m_popped = depth < before;
    m_depths.add(static_cast<std::uint32_t>(depth));
    if (m_popped && !m_effort.empty())
        ++m_effort[depth].steps;
    if (m_popped)
        return m_record.retreatTo(depth);
    m_deepest = std::max(m_deepest, depth);
    const bool isDeadEnd = m_search.untriedAt(depth - 1) == 0 && !m_search.isTour();
    m_deadEnds += isDeadEnd ? 1 : 0;
    if (m_visits.empty())
        return;
    const Square square = m_search.squareAt(depth - 1);
    ++m_visits[square];
    m_effort.resize(m_deepest);
    m_effort[depth - 1] = {m_effort[depth - 1].steps + 1, steps()};
    m_record.visit(depth - 1, isDeadEnd ? SearchTree::State::DeadEnd : SearchTree::State::Closed,
                   {.step = steps(), .move = static_cast<std::uint32_t>(square)});
}

Outline WatchedBacktracker::outline() const
{
    const Strategy strategy = m_search.strategy();
    std::vector<std::string> panels{"pseudocode", "stack",  "tree",   "moves",
                                    "plot",       "effort", "visits", "starts"};
    if (m_visits.empty())
        std::erase_if(panels, [](const std::string& name) { return name == "tree" || name == "effort"; });
    return {{{PushStart, 0, message("Knight", "push the start square")},
             {-1, 0, message("Knight", "while the stack is not empty:")},
             {TestTour, 1, message("Knight", "if it holds a tour: succeed")},
             {FindJump, 1,
              setup().rank ? message("Knight", "next = the untried free square with the lowest %1")
                                 .arg(setup().values.text(rankOption()))
              : strategy.fewestOnwardFirst
                  ? message("Knight", "next = the untried free square with fewest onward jumps")
                  : message("Knight", "next = the first untried free square a jump from top")},
             {Push, 1, message("Knight", "if there is one: push next")},
             {Pop, 1,
              strategy.backtracks ? message("Knight", "else: pop top") : message("Knight", "else: give up")},
             {Fail, 0, message("Knight", "fail")}},
            {message("Knight", "Dead end"), message("Knight", "New deepest path")},
            std::move(panels),
            {"action", "square", "column", "row", "depth"}};
}

int WatchedBacktracker::lineCount() const
{
    return steps() == 0 ? 1 : FindJump + 1;
}

std::shared_ptr<Moment> WatchedBacktracker::moment(int line) const
{
    const std::size_t depth = m_search.depth();
    auto moment = std::make_shared<KnightMoment>(m_search.setup(), Place{steps(), line}, depth);
    if (depth > 0) {
        ProgressMonitor unhindered;
        moment->path = pathOf(setup(), m_search.moves(), unhindered);
        moment->code.variables = {{"top", nameAt(depth - 1)}, {"depth", std::to_string(depth)}};
    }
    if (m_popped)
        moment->retreatedFrom = m_search.squareAt(depth);
    moment->candidates = m_search.candidates();
    moment->visits = m_visits;
    moment->effort = m_effort;
    if (const auto obstacle = findObstacle(setup().size, setup().start, setup().closed);
        obstacle && finished() && depth == 0)
        moment->proof = obstacle->picture;

    if (steps() > 0)
        moment->code.tag = line > 0 ? line : m_popped ? Pop : steps() == 1 ? PushStart : Push;
    if (finished())
        moment->code.tag = depth == 0 ? Fail : m_search.isTour() ? TestTour : Pop;
    if (line == FindJump) {
        const auto next = std::ranges::find(moment->candidates, false, &Candidate::tried);
        moment->code.variables.push_back(
            {"next", next == moment->candidates.end() ? "–" : setup().name(next->square)});
    }
    moment->narration = line > 0 ? narrateLine(*moment) : narrateStep(*moment);
    moment->counts = {moment->counts[0],
                      {message("Knight", "Deepest"), quantity(m_deepest)},
                      {message("Knight", "Backtracks"), quantity(*stats().backtracks)},
                      {message("Knight", "Dead ends"), quantity(m_deadEnds)}};
    moment->stack = describeStack();
    moment->plot = {message("Knight", "Squares on the path"), {}, m_depths};
    return moment;
}

SearchTree WatchedBacktracker::tree(int /*line*/) const
{
    SearchTree tree = m_record.tree();
    if (tree.nodes.empty())
        tree.add(0, SearchTree::State::Open, {});
    const std::vector<std::uint32_t>& path = m_record.path();
    // A rule that never goes back has passed over the jumps that it did not take.
    for (std::size_t level = 0; level < path.size(); ++level) {
        const bool isOpen = m_search.strategy().backtracks || level + 1 == path.size();
        for (const Square square : m_search.untriedSquares(level))
            tree.add(path[level], isOpen ? SearchTree::State::Open : SearchTree::State::PassedOver,
                     {.step = tree.facts[path[level]].step, .move = static_cast<std::uint32_t>(square)});
    }
    tree.root = {static_cast<std::uint16_t>(setup().start)};
    tree.positions = std::make_shared<PathPositions>(m_search.setup());
    tree.finish(path.empty() ? 0 : path.back(), m_search.isTour());
    return tree;
}

Message WatchedBacktracker::narrateStep(const KnightMoment& moment) const
{
    const std::size_t depth = moment.length;
    if (steps() == 0)
        return message("Knight", "Visit every square just once, starting on square %1.")
            .arg(setup().name(setup().start));
    if (depth == 0)
        return sentences(message("Knight", "Every jump from the start has failed."), legendOf(moment.proof));
    const std::string here = nameAt(depth - 1);
    if (m_popped)
        return message("Knight", "No jump is left from square %1: back to %2.").arg(nameAt(depth)).arg(here);
    if (m_search.isTour())
        return message("Knight", "The knight lands on square %1, and the tour is complete.").arg(here);
    if (depth == 1)
        return message("Knight", "The knight starts on square %1.").arg(here);
    if (moment.candidates.empty())
        return message("Knight", "Jump from square %1 to %2: a dead end.").arg(nameAt(depth - 2)).arg(here);
    if (setup().rank)
        return message("Knight", "Jump from square %1 to %2: no untried square has a lower rank.")
            .arg(nameAt(depth - 2))
            .arg(here);
    return (m_search.strategy().fewestOnwardFirst
                ? countedMessage(
                      "Knight",
                      "Jump from square %2 to %3: with %1 onward jump(s), no untried square has fewer.")
                : countedMessage(
                      "Knight",
                      "Jump from square %2 to %3, the first untried: %1 jump(s) to try from there."))
        .arg(moment.candidates.size())
        .arg(nameAt(depth - 2))
        .arg(here);
}

Message WatchedBacktracker::narrateLine(const KnightMoment& moment) const
{
    if (moment.place.line == TestTour) {
        const std::size_t missing = setup().size.cells() - moment.length;
        return missing == 0
                   ? message("Knight", "Every square is visited, but the last is no jump from the start.")
                   : countedMessage("Knight", "No tour yet: %1 square(s) to go.").arg(missing);
    }
    const std::string here = nameAt(moment.length - 1);
    const auto next = std::ranges::find(moment.candidates, false, &Candidate::tried);
    if (next == moment.candidates.end())
        return message("Knight", "No untried free square is a jump from %1.").arg(here);
    return message("Knight", "The next square to try from %1 is %2.")
        .arg(here)
        .arg(setup().name(next->square));
}

Stack WatchedBacktracker::describeStack() const
{
    Stack stack{{}, m_search.depth()};
    for (std::size_t level = stack.depth; level > 0 && stack.frames.size() < Stack::maxFrames; --level) {
        stack.frames.push_back(
            {message("Knight", "square %1").arg(nameAt(level - 1)),
             countedMessage("Knight", "%1 jump(s) untried").arg(m_search.untriedAt(level - 1)),
             {{"top", nameAt(level - 1)}, {"depth", std::to_string(level)}}});
    }
    return stack;
}

void WatchedBacktracker::describeStep(const EntrySink& sink) const
{
    static const Message pushed = message("Knight", "Push %2 (depth %5)");
    static const Message popped = message("Knight", "Pop %2 (depth %5)");
    const Square square = m_search.squareAt(m_popped ? m_search.depth() : m_search.depth() - 1);
    const bool numbered = setup().squareNames == SquareNames::Numbers;
    const std::string name = numbered ? std::string() : setup().name(square);
    const std::array<Cell, 5> cells{m_popped ? "pop" : "push", numbered ? Cell(square + 1) : Cell(name),
                                    setup().size.columnOf(square) + 1, setup().size.rowOf(square) + 1,
                                    m_search.depth()};
    sink({steps(), m_popped ? popped : pushed, cells});
}

std::uint64_t WatchedBacktracker::eventCount(std::size_t event) const
{
    return event == DeadEnd ? m_deadEnds : m_deepest;
}

} // namespace puzzlescope::knight
