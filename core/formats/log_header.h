#pragma once

#include "core/formats/log.h"
#include "core/run/attempt.h"
#include "core/text/text_source.h"

#include <QStringList>

namespace puzzlescope {

/// What a log that Puzzlescope wrote says about itself.
struct LogHeader {
    LogFormat format = LogFormat::Text;
    LogOptions::Content content = LogOptions::Content::Moves;
    /// Whether the log leaves out its first moves or steps.
    bool startsLate = false;
    const Puzzle* puzzle = nullptr;
    Settings settings;
    /// The algorithm that ran. Empty where the format does not record it.
    std::string algorithm;
    bool isUnsolvable = false;
    /// Only an export from Play has this.
    std::optional<HelpUsed> help;

    bool listsWholeAnswer() const { return content == LogOptions::Content::Moves && !startsLate; }
};

/// The options that follow the puzzle's name in a set-up such as `hanoi --disks 3`.
Settings optionsIn(const QStringList& command);

/// Returns nothing for a text that Puzzlescope did not write. Throws UserError for a log of ours whose
/// set-up is damaged, or that is from a newer version.
std::optional<LogHeader> readLogHeader(const TextSource& source, ProgressMonitor& monitor);

} // namespace puzzlescope
