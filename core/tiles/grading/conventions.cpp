#include "core/tiles/grading/conventions.h"

#include "core/tiles/puzzle.h"

#include <bit>

namespace puzzlescope::tiles {
namespace {

/// What the steps of a list mean.
struct SlideMeaning {
    /// Whose directions the steps are. Empty if they are the numbers of tiles.
    std::optional<Directions> directions;
    /// Whether a number that no word explains counts the moves, rather than naming a tile.
    bool countsMoves = false;

    Directions whose(WrittenSlide slide) const
    {
        return slide.whose == WrittenSlide::Unsaid   ? *directions
               : slide.whose == WrittenSlide::OfTile ? Directions::Tile
                                                     : Directions::Blank;
    }
    Direction ofBlank(WrittenSlide slide) const
    {
        return namedDirection(standardOrder[slide.direction], whose(slide));
    }
};

class SlidePlayer final : public StepPlayer {
public:
    SlidePlayer(SetupPtr setup, SlideMeaning meaning, Message doubt)
        : m_setup(std::move(setup)), m_board(m_setup->start), m_meaning(meaning), m_doubt(std::move(doubt))
    {
    }

    Outcome play(std::uint32_t step) override
    {
        Outcome outcome =
            m_meaning.directions ? slideInDirection(std::bit_cast<WrittenSlide>(step)) : slide(step);
        m_hasFailed = m_hasFailed || !outcome.fault.empty();
        m_legal += m_hasFailed ? 0 : 1;
        ++m_listed;
        return outcome;
    }

    bool isAtGoal() const override { return m_board == m_setup->goal; }
    Message shortfall() const override { return shortfallOf(m_board, m_setup->goal); }
    Message doubt() const override
    {
        const bool failsAtOnce = m_hasFailed && (m_legal == 0 ? m_listed > 3 : m_namesNoTile && m_legal < 2);
        return failsAtOnce && !m_meaning.directions ? notPlainlyTiles() : m_doubt;
    }

    static Message notPlainlyTiles()
    {
        return message("Tiles",
                       "These numbers are neither a board of this size nor plainly a list of tiles.");
    }

private:
    Outcome slide(std::uint32_t tile)
    {
        if (tile == 0 || tile >= m_board.tiles().size()) {
            m_namesNoTile = true;
            return {{}, message("Tiles", "There is no tile %1.").arg(std::to_string(tile))};
        }
        return {tile, m_hasFailed ? Message() : m_board.apply(static_cast<Tile>(tile)).value_or(Message())};
    }

    Outcome slideInDirection(WrittenSlide written)
    {
        const int cell = neighbour(m_board.size(), m_board.blank(), m_meaning.ofBlank(written));
        if (m_hasFailed)
            return {};
        if (cell < 0)
            return {{},
                    m_meaning.whose(written) == Directions::Blank
                        ? message("Tiles", "The blank can't go that way: it is at the edge.")
                        : message("Tiles", "No tile can go that way: the blank is at the edge.")};
        const std::uint32_t tile = written.number;
        if (tile != 0 && (written.namesTile || !m_meaning.countsMoves) && tile != m_board[cell])
            return {tile < m_board.tiles().size() ? std::optional(tile) : std::nullopt,
                    message("Tiles", "That move would slide tile %1, not tile %2.")
                        .arg(std::to_string(m_board[cell]))
                        .arg(std::to_string(tile))};
        return slide(m_board[cell]);
    }

    SetupPtr m_setup;
    Board m_board;
    SlideMeaning m_meaning;
    Message m_doubt;
    Step m_listed = 0;
    Step m_legal = 0;
    bool m_hasFailed = false;
    bool m_namesNoTile = false;
};

Convention conventionOf(const SetupPtr& setup, SlideMeaning meaning, const Message& doubt = {})
{
    const auto undo = [meaning, size = setup->start.size()](std::uint32_t step, PositionCode& cells) {
        if (std::ssize(cells) != size.cells())
            return false;
        const auto blank = static_cast<int>(std::ranges::find(cells, 0) - cells.begin());
        for (const Direction back : standardOrder) {
            const int cell = blank < size.cells() ? neighbour(size, blank, back) : -1;
            if (cell >= 0 &&
                (meaning.directions ? back == opposite(meaning.ofBlank(std::bit_cast<WrittenSlide>(step)))
                                    : cells[cell] == step)) {
                std::swap(cells[blank], cells[cell]);
                return true;
            }
        }
        return false;
    };
    return {.description = !meaning.directions ? message("Tiles", "Moves are the numbers of the tiles slid.")
                           : meaning.directions == Directions::Blank
                               ? message("Tiles", "Directions are the blank's.")
                               : message("Tiles", "Directions are the tile's."),
            .makePlayer =
                [=](std::span<const std::uint32_t>) {
                    return std::make_unique<SlidePlayer>(setup, meaning, doubt);
                },
            .undo = undo};
}

} // namespace

std::vector<Convention> conventionsOf(const StepList& list, const SetupPtr& setup, const Settings& given)
{
    if (list.notation == TileNumbers) {
        // Several short lines of bare numbers may be boards in a shape that we don't know.
        const std::size_t loneLines = (list.leadingNumber ? 1U : 0U) + (list.trailingNumber ? 1U : 0U);
        const std::size_t longestLine = 2 * setup->start.tiles().size();
        const bool hasShortLines =
            list.steps.size() > list.lineCount + 1 && list.steps.size() <= longestLine * list.lineCount;
        const bool isInRows =
            list.evidence == Evidence::Bare && list.lineCount > loneLines + 1 && hasShortLines;
        return {conventionOf(setup, {}, isInRows ? SlidePlayer::notPlainlyTiles() : Message())};
    }
    std::size_t counting = 0;
    std::array<std::size_t, 3> said{};
    unsigned before = 0;
    for (const std::uint32_t step : list.steps) {
        const auto slide = std::bit_cast<WrittenSlide>(step);
        counting += slide.number == std::exchange(before, unsigned{slide.number}) + 1 ? 1 : 0;
        ++said[slide.whose];
    }
    const bool countsMoves = 4 * counting >= 3 * list.steps.size();
    if (said[WrittenSlide::Unsaid] == 0)
        return {conventionOf(
            setup, {said[WrittenSlide::OfBlank] > 0 ? Directions::Blank : Directions::Tile, countsMoves})};
    std::vector all{conventionOf(setup, {setup->directions, countsMoves})};
    if (!given.contains("directions"))
        all.emplace_back(conventionOf(setup, {setup->directions == Directions::Tile ? Directions::Blank
                                                                                    : Directions::Tile,
                                              countsMoves}))
            .isGuess = true;
    return all;
}

} // namespace puzzlescope::tiles
