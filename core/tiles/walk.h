#pragma once

#include "core/tiles/moment.h"

namespace puzzlescope::tiles {

struct Slide {
    /// The slide's place among the moves, from 1.
    Step number = 0;
    Tile tile = 0;
    Direction blankDirection = Direction::Up;
    /// The Manhattan distance afterwards.
    Cost manhattan = 0;
};

/// The board as a log's row gives it. Empty for a large board, which would make up nearly all of a long log.
std::string listedBoardText(const Board& board);
/// Lists a slide under the columns of Walk::outline().
void describeSlide(const Slide& slide, const Board& after, Directions directions, const EntrySink& sink);

/// A board that goes forward one slide at a time, with its Manhattan distance over time.
class Walk {
public:
    explicit Walk(SetupPtr setup);

    /// The tile must be next to the blank.
    void slide(Tile tile);

    const SetupPtr& setup() const { return m_setup; }
    const Board& board() const { return m_board; }
    Cost h() const { return m_h; }
    Step steps() const { return m_heights.count() - 1; }
    std::uint64_t uphillMoves() const { return m_uphillMoves; }
    std::size_t bytes() const { return m_board.tiles().size() * sizeof(Tile) + m_heights.bytes(); }

    static Outline outline();
    /// Asks for a slide. `judge` gives each tile's merit and the reason for it.
    Question question(const std::function<std::pair<Question::Merit, Message>(Tile)>& judge) const;
    /// The last slide in words: "6 down".
    Message lastMove() const;
    std::shared_ptr<TilesMoment> moment(int line) const;
    void describeStep(const EntrySink& sink) const;

private:
    SetupPtr m_setup;
    HeuristicPtr m_manhattan;
    Board m_board;
    Cost m_h;
    Tile m_tile = 0;
    Direction m_direction = Direction::Up;
    bool m_wentUphill = false;
    std::uint64_t m_uphillMoves = 0;
    Series m_heights;
};

/// The moves of a result.
std::unique_ptr<Track> answerTrack(const SetupPtr& setup, const Result& result, const Limits& limits = {});

} // namespace puzzlescope::tiles
