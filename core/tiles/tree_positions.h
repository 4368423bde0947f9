#pragma once

#include "core/run/search_tree.h"
#include "core/tiles/setup.h"

namespace puzzlescope::tiles {

/// A position is the tile in each cell, and a move the tile slid.
class TilePositions final : public TreePositions {
public:
    explicit TilePositions(const Setup& setup) : m_size(setup.start.size()), m_directions(setup.directions) {}

    void apply(PositionCode& position, std::uint32_t move) const override
    {
        std::iter_swap(std::ranges::find(position, 0), std::ranges::find(position, move));
    }
    Message moveText(const PositionCode& before, std::uint32_t move) const override
    {
        const Direction blank = *Board(m_size, before).directionTo(static_cast<Tile>(move));
        // With the blank's name and the tile's too, it would be wider than a board.
        return m_directions == Directions::Tile ? movePhrase(blank, m_directions).arg(std::to_string(move))
                                                : movePhrase(opposite(blank), Directions::Tile).arg("□");
    }
    std::string text(const PositionCode& position) const override { return boardText({m_size, position}); }
    std::pair<double, double> extent() const override { return {m_size.columns, m_size.rows}; }

private:
    GridSize m_size;
    Directions m_directions;
};

} // namespace puzzlescope::tiles
