#pragma once

#include "core/base/formula.h"
#include "core/run/moment.h"

#include <map>

namespace puzzlescope {

/// A condition, which may be empty, for each CodeLine::tag to stop at.
using Breakpoints = std::map<int, std::string>;

/// Throws UserError if the condition is not a formula, or uses a variable that is not among `variables`. If
/// that list is empty, any variable is allowed.
void checkCondition(std::string_view condition, const std::vector<std::string>& variables = {});

/// Breakpoints made ready to be tried at many lines.
class CompiledBreakpoints {
public:
    /// Throws UserError.
    explicit CompiledBreakpoints(const Breakpoints& breakpoints);

    /// Whether a line has a breakpoint whose condition holds. A condition on a variable that has no value
    /// there does not hold.
    bool stopsAt(int tag, const std::vector<Variable>& variables) const;

private:
    std::map<int, std::optional<Formula>> m_conditions;
};

/// Returns the tag of a moment's line, for a listing whose lines differ from the track's own pseudocode.
using LineTagOf = int (*)(const Moment&);

/// A command such as "step over" or "continue". It goes through a run's lines until one of them stops it.
struct DebugCommand {
    int direction = 1;
    Breakpoints breakpoints;
    /// The command also stops where the stack has fewer frames than this.
    std::size_t shallowerThan = 0;
    /// Whether the command also stops at the end of any step.
    bool stopsAtSteps = false;
    LineTagOf lineTagOf = nullptr;
};

} // namespace puzzlescope
