#pragma once

#include "core/tiles/board.h"

#include <span>

// An additive pattern database splits the tiles into groups. For each placing of a group's tiles, its
// table holds the fewest moves of those tiles that bring them home.
namespace puzzlescope::tiles {

inline constexpr int maxTableCells = 16;

enum class TableKind { Compact, Large };

/// Takes each cell of a board to a cell of the tables' board, by a turn or a mirror.
using CellMap = std::array<std::uint8_t, maxTableCells>;

/// Names a set of tables. Goals whose blanks are alike under the board's symmetries share one.
struct TableSpec {
    /// The board's size, turned so that it is no wider than it is tall.
    GridSize size;
    int blank = 0;
    TableKind kind = TableKind::Compact;

    /// Boards of up to 12 cells have only compact tables.
    static TableSpec forGoal(const Board& goal, TableKind kind);

    /// The home cells of each group's tiles.
    std::vector<std::vector<int>> groups() const;
    /// The number of entries. Each takes a byte, and the groups follow one another.
    std::size_t entries() const;
    /// The name of the tables' file, such as "4x4-blank0-compact".
    std::string name() const;

    bool operator==(const TableSpec&) const = default;
};

/// The one or two ways to look a board up in the tables for its goal. The larger estimate counts.
std::vector<CellMap> tableViews(const Board& goal);

// A placing's entry is (rank of the set of cells) × k! + (rank of the order of the k tiles in them).

inline constexpr std::array<std::uint32_t, 9> factorial{1, 1, 2, 6, 24, 120, 720, 5040, 40320};

/// For each set of cells as a bit mask, its rank among the sets of that size.
const std::vector<std::uint16_t>& setRanks();
std::size_t groupEntries(int cells, std::size_t tiles);
/// Sums t! for each tile t that stands before a smaller one, so that a jump over one tile changes one term.
std::uint32_t orderRank(std::span<const std::uint8_t> order);

} // namespace puzzlescope::tiles
