#pragma once

#include "core/tiles/audit/audit.h"

namespace puzzlescope::tiles {

/// One thing that an audit has to say, with what would show it.
struct AuditFinding {
    enum class Tone { Plain, Good, Bad };

    Tone tone = Tone::Plain;
    Message text;
    std::optional<Board> board;
    /// To play from the board. With none, A* is to be run from it.
    std::optional<MoveList> moves;
};

std::vector<AuditFinding> findingsOf(const Audit& audit);

/// "[3 8 1/6 5 4/0 2 7] has h = 28, and is 26 moves from the goal."
Message describe(const Audit::Witness& witness, MoveCosts costs);

/// Writes the audit as one line of JSON, as docs/formulas.md describes it.
std::string auditJson(const Audit& audit);

} // namespace puzzlescope::tiles
