#pragma once

#include "core/run/result.h"

#include <algorithm>
#include <array>
#include <span>

namespace puzzlescope {

/// One value in a log. It borrows its text.
struct Cell {
    enum class Kind { Empty, Integer, Decimal, Text };

    Cell() = default;
    template <std::integral Integer>
    Cell(Integer value) : kind(Kind::Integer), integer(static_cast<std::uint64_t>(value))
    {
    }
    Cell(std::string_view value, Kind as = Kind::Text) : kind(value.empty() ? Kind::Empty : as), text(value)
    {
    }
    Cell(const std::string& value, Kind as = Kind::Text) : Cell(std::string_view(value), as) {}
    Cell(const char* value) : Cell(std::string_view(value)) {}

    Kind kind = Kind::Empty;
    std::uint64_t integer = 0;
    std::string_view text;
};

/// One step or move, as every log format and the move list show it. Valid only while the sink runs.
struct Entry {
    Step number;
    /// A sentence whose %1, %2 … are the cells.
    const Message& phrase;
    /// There is one cell for each of the track's columns.
    std::span<const Cell> cells;
    /// A move as the JSON log's `moves` spell it.
    Cell move = {};
    /// The move as a Result codes it.
    std::uint32_t code = 0;

    Message sentence() const
    {
        Message filled = phrase;
        for (const Cell& cell : cells)
            filled = filled.arg(cell.kind == Cell::Kind::Integer ? std::to_string(cell.integer)
                                                                 : std::string(cell.text));
        return filled;
    }
};

using EntrySink = std::function<void(const Entry&)>;

/// `count` entries from the `first`, counted from 1.
struct Range {
    Step first = 1;
    Step count = lastStep;

    Range within(Step total) const { return {first, first > total ? 0 : std::min(count, total - first + 1)}; }
    /// The number of the last entry. The range must not be empty.
    Step last() const { return saturatingAdd(first, count - 1); }
};

} // namespace puzzlescope
