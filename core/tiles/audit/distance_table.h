#pragma once

#include "core/tiles/domain.h"

namespace puzzlescope::tiles {

/// Up to this many cells, every board can be listed.
inline constexpr int maxCellsToList = 10;

/// Boards whose true distance from the goal is known, which is the cost of a cheapest answer. The goal is
/// board 0, and a board comes after those that are nearer. Any number of threads may read it.
class DistanceTable {
public:
    using Id = search::NodeId;

    /// Searches outwards from the goal, in the set-up's successor order, until either limit is reached.
    DistanceTable(const SetupPtr& setup, Step deepest, std::size_t maxBoards, ProgressMonitor& monitor);

    /// Every board or, where they are too many, those near the goal and a sample beyond. The last one made is
    /// kept.
    static std::shared_ptr<const DistanceTable> toAudit(const Board& goal, MoveCosts costs,
                                                        ProgressMonitor& monitor);

    const Board& goal() const { return m_goal; }
    MoveCosts costs() const { return m_costs; }
    Id size() const { return static_cast<Id>(m_ways.size()); }
    /// The table has every board that is no farther from the goal than this.
    Step radius() const { return m_radius; }
    bool isExhaustive() const { return m_isExhaustive; }

    /// `into` must be of the right size already.
    const Board& unpack(Id id, Board& into) const { return m_domain.unpack(m_states.state(id), into); }
    Board board(Id id) const
    {
        Board made = m_goal;
        return unpack(id, made);
    }
    /// Returns a board's number, or noNode if the table lacks it.
    Id find(const Board& board) const { return m_states.findSeen(m_domain.pack(board).data()); }
    Step distance(Id id) const { return m_ways[id].distance; }
    /// A cheapest answer.
    MoveList pathToGoal(Id id) const;

    /// Two boards that are a move apart.
    struct Link {
        Id farther = 0;
        Id nearer = 0;
        Tile tile = 0;
    };
    /// A board's links to nearer ones come before its links to farther ones.
    const std::vector<Link>& links() const { return m_links; }

private:
    struct Way {
        Id nearer = 0;
        Tile tile = 0;
        std::uint16_t distance = 0;
    };

    void growBreadthFirst(Step deepest, std::size_t maxBoards, ProgressMonitor& monitor);
    void growCheapestFirst(Step deepest, std::size_t maxBoards, ProgressMonitor& monitor);
    Id add(const search::Word* state, Id nearer, Tile tile);
    void addAnswer(const MoveList& shortest);

    Board m_goal;
    MoveCosts m_costs;
    TilesDomain m_domain;
    search::StateTable m_states;
    std::vector<Way> m_ways{1};
    std::vector<Link> m_links;
    Step m_radius = 0;
    bool m_isExhaustive = false;
};

} // namespace puzzlescope::tiles
