#pragma once

#include "core/check/log_header.h"
#include "core/check/log_line.h"
#include "core/check/text_source.h"

namespace puzzlescope {

/// Turns a log of any layout into lines that may hold moves.
class LogScanner {
public:
    /// What a pass found besides the lines.
    struct Remarks {
        /// Labelled lines, such as "cost: 4", and lines that `take` did not want.
        std::uint64_t passedOver = 0;
        /// It says that it lists moves, so that finding none means an answer of none.
        bool announcesMoves = false;
        bool holdsMoreLogs = false;
    };

    /// Throws UserError.
    explicit LogScanner(TextSource source);

    const LogHeader& header() const { return m_header; }
    /// In lower case.
    const std::string& head() const { return m_head; }
    /// `columns` are the ones to take from a table. `take` returns whether the line held moves; a UserError
    /// from it gets the line's number.
    Remarks scan(const std::vector<std::string>& columns, const std::function<bool(const LogLine&)>& take,
                 Control& control) const;

private:
    TextSource m_source;
    std::string m_head;
    LogHeader m_header;
};

/// For a line that holds no moves: throws UserError unless it reads as a remark in words.
void requireProse(const LogLine& line, const Token& stray);

} // namespace puzzlescope
