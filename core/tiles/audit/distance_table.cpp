#include "core/tiles/audit/distance_table.h"

#include "core/teach/exercise.h"
#include "core/tiles/puzzle.h"

#include <mutex>

namespace puzzlescope::tiles {

DistanceTable::DistanceTable(const SetupPtr& setup, Step deepest, std::size_t maxBoards,
                             ProgressMonitor& monitor)
    : m_goal(setup->goal), m_costs(setup->costs), m_domain(setup, nullptr), m_states(m_domain.goal().size())
{
    m_states.setSeen(m_states.add(m_domain.goal().data()));
    if (m_costs.vary())
        growCheapestFirst(deepest, maxBoards, monitor);
    else
        growBreadthFirst(deepest, maxBoards, monitor);
}

void DistanceTable::growBreadthFirst(Step deepest, std::size_t maxBoards, ProgressMonitor& monitor)
{
    search::Successors successors(m_domain.goal().size());
    for (Id id = 0; id < size(); ++id) {
        m_radius = distance(id);
        if (m_radius == deepest || size() > maxBoards)
            return;
        if (id % 1024 == 0)
            monitor.poll({id});
        successors.clear();
        m_domain.expand(m_states.state(id), 0, successors);
        for (std::size_t i = 0; i < successors.size(); ++i) {
            if (successors[i].move == m_ways[id].tile)
                continue;
            if (const Id known = m_states.findSeen(successors.state(i)); known == search::noNode)
                add(successors.state(i), id, successors[i].move);
            else if (known > id)
                m_links.push_back({known, id, successors[i].move});
        }
    }
    m_isExhaustive = true;
}

/// Dijkstra's algorithm, with a list of the moves that end at each distance.
void DistanceTable::growCheapestFirst(Step deepest, std::size_t maxBoards, ProgressMonitor& monitor)
{
    const std::size_t words = m_domain.goal().size();
    search::Successors successors(words);
    struct Arrivals {
        std::vector<std::pair<Id, Tile>> moves;
        std::vector<search::Word> states;
    };
    std::map<Step, Arrivals> byDistance;
    const auto expand = [&](Id id) {
        if (id % 1024 == 0)
            monitor.poll({id});
        successors.clear();
        m_domain.expand(m_states.state(id), 0, successors);
        for (std::size_t i = 0; i < successors.size(); ++i) {
            const Tile tile = successors[i].move;
            if (const Id known = m_states.findSeen(successors.state(i)); known == search::noNode) {
                Arrivals& arrivals = byDistance[distance(id) + m_costs.of(tile)];
                arrivals.moves.emplace_back(id, tile);
                arrivals.states.insert(arrivals.states.end(), successors.state(i),
                                       successors.state(i) + words);
            } else if (tile != m_ways[id].tile) {
                m_links.push_back({id, known, tile});
            }
        }
    };
    for (expand(0); !byDistance.empty(); byDistance.erase(byDistance.begin())) {
        const auto& [reached, arrivals] = *byDistance.begin();
        if (reached > deepest || size() > maxBoards)
            return;
        m_radius = reached;
        for (std::size_t i = 0; i < arrivals.moves.size(); ++i) {
            if (const search::Word* const state = &arrivals.states[i * words];
                m_states.findSeen(state) == search::noNode)
                expand(add(state, arrivals.moves[i].first, arrivals.moves[i].second));
        }
    }
    m_isExhaustive = true;
}

DistanceTable::Id DistanceTable::add(const search::Word* state, Id nearer, Tile tile)
{
    const Id id = m_states.add(state);
    m_states.setSeen(id);
    m_ways.push_back({nearer, tile, static_cast<std::uint16_t>(distance(nearer) + m_costs.of(tile))});
    m_links.push_back({id, nearer, tile});
    return id;
}

/// Adds the boards along a shortest answer, whose distances it proves.
void DistanceTable::addAnswer(const MoveList& shortest)
{
    Board on = m_goal;
    Id id = 0;
    for (auto move = shortest.rbegin(); move != shortest.rend(); ++move) {
        on.slideFrom(on.cellsByTile()[*move]);
        const Id known = find(on);
        id = known == search::noNode ? add(m_domain.pack(on).data(), id, static_cast<Tile>(*move)) : known;
    }
}

std::shared_ptr<const DistanceTable> DistanceTable::toAudit(const Board& goal, MoveCosts costs,
                                                            ProgressMonitor& monitor)
{
    static std::mutex mutex;
    static std::shared_ptr<const DistanceTable> last;
    if (const std::scoped_lock lock(mutex); last && last->goal() == goal && last->costs() == costs)
        return last;

    const int cells = goal.size().cells();
    const auto distanceTable = std::make_shared<DistanceTable>(
        std::make_shared<const Setup>(Setup{.start = goal, .goal = goal, .costs = costs}), lastStep,
        cells <= maxCellsToList ? SIZE_MAX : 3'000'000 / cells, monitor);
    for (const Step depth : {24, 32, cells <= maxTableCells ? 48 : 40}) {
        // Cheapest answers from so far away would take too long to find.
        if (distanceTable->isExhaustive() || costs.vary())
            break;
        const Exercises sample = makeExercises({{{"goal", boardText(goal)}}, 20, 1, depth}, monitor);
        for (const Exercise& solved : sample.items)
            distanceTable->addAnswer(solved.answer);
    }
    const std::scoped_lock lock(mutex);
    return last = distanceTable;
}

MoveList DistanceTable::pathToGoal(Id id) const
{
    MoveList moves;
    for (; id != 0; id = m_ways[id].nearer)
        moves.push_back(m_ways[id].tile);
    return moves;
}

} // namespace puzzlescope::tiles
