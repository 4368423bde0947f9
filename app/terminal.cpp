#include "app/terminal.h"

#include "core/base/output_file.h"
#include "core/base/platform.h"

#include <cstdio>

namespace puzzlescope::app {

namespace {

bool isProgressShowing = false;

} // namespace

void clearProgress()
{
    if (std::exchange(isProgressShowing, false))
        std::fprintf(stderr, "\r%70s\r", "");
}

void printError(std::string_view text)
{
    clearProgress();
    std::fprintf(stderr, "puzzlescope: %.*s\n", static_cast<int>(text.size()), text.data());
}

void print(std::string_view text)
{
    clearProgress();
    writeWhole({}, text);
}

TerminalProgress::TerminalProgress() : m_enabled(isTerminal(stderr)) {}

void TerminalProgress::poll(const Progress& progress)
{
    if (!m_enabled || m_sinceShown.seconds() < 0.5)
        return;
    m_sinceShown = {};
    isProgressShowing = true;
    std::string line = progress.activity ? progress.activity->english() + ' ' : "";
    if (progress.total > 0)
        line += std::to_string(progress.percent()) + " %";
    else
        line += std::to_string(progress.done) + " steps";
    std::fprintf(stderr, "\r%-70s", line.c_str());
}

void TerminalProgress::silenceIfOutputIsTerminal()
{
    m_enabled = m_enabled && !isTerminal(stdout);
}

} // namespace puzzlescope::app
