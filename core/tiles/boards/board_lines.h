#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The first stage of reading boards: from text to rows of cells, whatever the punctuation.
namespace puzzlescope::tiles {

/// The characters of "123456780" and "1234_5678", which have one cell a character.
inline constexpr std::string_view cellCharacters = "0123456789_.*?xX";

struct WrittenCell {
    /// The value of text that is neither one tile nor the blank.
    static constexpr std::uint32_t noTile = UINT32_MAX;

    /// A blank of any spelling is 0.
    std::uint32_t value = 0;
    /// The cell as it is written. An empty cell of a spreadsheet may be the blank or mere padding.
    std::string text;
};

using WrittenRow = std::vector<WrittenCell>;

/// A line with at least one cell that is not empty.
struct WrittenLine {
    /// The line's number, from 1.
    int number = 0;
    /// The line's rows. There are several if slashes or brackets split it.
    std::vector<WrittenRow> rows;
    /// A title or label just before it says "goal".
    bool isGoal = false;
    /// A title such as "Puzzle 2" comes just before it.
    bool opensPuzzle = false;
};

/// The lines of a text, without comments, titles and rules. Only the first few are held, and the rest are
/// scanned again for each visit: as cells, a file takes forty times its size.
class WrittenLines {
public:
    static constexpr std::size_t maxHeld = 4;

    /// Throws UserError.
    explicit WrittenLines(std::string_view text);

    std::size_t size() const { return m_size - m_dropped; }
    /// Returns the first lines, up to `maxHeld` of them.
    std::span<const WrittenLine> head() const
    {
        return std::span(m_head).subspan(m_dropped).first(std::min(size(), maxHeld));
    }
    const WrittenLine& operator[](std::size_t index) const { return head()[index]; }
    /// Leaves out the first line. It may be called only once.
    void dropFirst() { m_dropped = 1; }

    /// Visits them in order from that index, until `test` returns false.
    bool all(const std::function<bool(const WrittenLine&)>& test, std::size_t from = 0) const;
    void forEach(const std::function<void(const WrittenLine&)>& visit) const;

private:
    std::string_view m_text;
    std::vector<WrittenLine> m_head;
    std::size_t m_size = 0;
    std::size_t m_dropped = 0;
};

} // namespace puzzlescope::tiles
