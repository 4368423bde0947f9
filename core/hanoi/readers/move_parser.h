#pragma once

#include "core/check/log_line.h"

namespace puzzlescope::hanoi {

struct WrittenPeg {
    /// A letter counts from 0; a number is as written; a role is 0 for the source, 1 the spare and 2 the
    /// target.
    enum class Kind { Letter, Number, Role };

    Kind kind = Kind::Letter;
    int value = 0;
};

struct WrittenMove {
    std::optional<int> disk;
    WrittenPeg from;
    WrittenPeg to;
};

/// Reads "Move disk 1 from rod A to rod C", "A -> C", "AC", "1 3" and their relatives.
class MoveParser {
public:
    /// The line's moves, valid until the next call; none for a remark or a drawing. Throws UserError.
    const std::vector<WrittenMove>& parse(const LogLine& line);

private:
    /// Returns the token that is no part of a move, if there is one.
    const Token* collect(const LogLine& line);
    void add(WrittenPeg peg);

    std::vector<WrittenMove> m_moves;
    std::optional<int> m_disk;
    std::optional<WrittenPeg> m_from;
};

/// Whether a line is part of a transcript's picture of the towers.
bool isDrawing(const LogLine& line);

} // namespace puzzlescope::hanoi
