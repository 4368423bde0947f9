#pragma once

#include "core/grading/checker.h"
#include "core/text/table.h"

namespace puzzlescope {

/// The word for a verdict. Reports use its English form.
Message verdictWord(Verdict verdict);
/// Returns the text without the control characters that would act on a terminal.
std::string printable(std::string text);

/// `isFirst` brings the header in CSV.
void writeReport(const Report& report, TableFormat format, bool isFirst, TextBuffer& out);

/// The verdict, and what is known of its length, waste and departure, in sentences.
Message summarise(const Report& report);

} // namespace puzzlescope
