#pragma once

#include "core/check/checker.h"

namespace puzzlescope {

enum class ReportFormat { Text, Csv, Json };

/// `isFirst` brings the header in CSV.
void writeReport(const Report& report, ReportFormat format, bool isFirst, TextBuffer& out);

/// The verdict, and what is known of its length, waste and departure, in sentences.
Message summarise(const Report& report);

} // namespace puzzlescope
