#pragma once

#include "core/base/progress_monitor.h"

namespace puzzlescope::app {

/// Wipes the line of progress, if one is showing. print() and printError() do so themselves.
void clearProgress();
void printError(std::string_view text);
/// Throws UserError if standard output can't be written.
void print(std::string_view text);

/// Shows progress on standard error when that is a terminal.
class TerminalProgress : public ProgressMonitor {
public:
    TerminalProgress();
    ~TerminalProgress() override { clearProgress(); }
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    void poll(const Progress& progress) override;
    /// Stops showing progress if results are scrolling by on the same terminal.
    void silenceIfOutputIsTerminal();

private:
    bool m_enabled;
    Stopwatch m_sinceShown;
};

} // namespace puzzlescope::app
