#pragma once

#include "core/search/graph_search.h"
#include "core/tiles/moment.h"
#include "core/tiles/tree_positions.h"

namespace puzzlescope::tiles {

/// Sliding tiles as a graph to search. A move is the number of the tile slid.
class TilesDomain {
public:
    using Setup = tiles::Setup;

    /// `heuristic` is null for a blind search.
    TilesDomain(SetupPtr setup, HeuristicPtr heuristic);
    TilesDomain(const SetupPtr& setup, bool isInformed, ProgressMonitor& monitor)
        : TilesDomain(setup, isInformed ? setup->makeHeuristic(monitor) : nullptr)
    {
    }

    const std::vector<search::Word>& start() const { return m_start; }
    const std::vector<search::Word>& goal() const { return m_goal; }
    Cost estimate(const search::Word* state) const;
    void expand(const search::Word* state, Cost h, search::Successors& successors) const;
    static std::uint32_t reversed(std::uint32_t tile) { return tile; }

    std::shared_ptr<Moment> picture(const search::Word* state) const;
    std::vector<std::uint16_t> cells(const search::Word* state) const { return unpack(state).tiles(); }
    std::string text(const search::Word* state) const { return boardText(unpack(state)); }
    Message moveText(const search::Word* state, std::uint16_t move) const;
    std::shared_ptr<const TreePositions> positions() const
    {
        return std::make_shared<TilePositions>(*m_setup);
    }

    std::vector<search::Word> pack(const Board& board) const;
    /// `into` must be of the right size already.
    Board& unpack(const search::Word* state, Board& into) const;

private:
    /// Where a cell's tile is kept in a state.
    struct Field {
        std::size_t word;
        unsigned shift;
    };

    /// Unpacks a state into a board that is valid until the next call.
    Board& unpack(const search::Word* state) const { return unpack(state, m_scratch); }

    SetupPtr m_setup;
    HeuristicPtr m_heuristic;
    search::Word m_mask;
    std::vector<Field> m_fields;
    /// Each cell's neighbours, in successor order.
    std::vector<std::vector<int>> m_neighbours;
    std::vector<search::Word> m_start;
    std::vector<search::Word> m_goal;
    /// Saves an allocation for each node.
    mutable Board m_scratch;
};

} // namespace puzzlescope::tiles
