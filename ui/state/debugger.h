#pragma once

#include "core/run/breakpoints.h"

#include <QObject>

namespace puzzlescope::ui {

/// How the user reads the code, which is remembered between runs of the program, and the current run's
/// breakpoints.
class Debugger : public QObject {
    Q_OBJECT

public:
    Debugger();

    /// A CodeLanguage's name, or "pseudocode".
    const std::string& language() const { return m_language; }
    void setLanguage(const std::string& name);
    /// Whether a loop over a stack is shown as a recursive function, where it can be.
    bool readsAsRecursion() const { return m_asRecursion; }
    void setReadsAsRecursion(bool asRecursion);

    /// Uses a chapter's "language" and "form", or the user's own where the chapter has none.
    void applyChoices(Settings choices);

    const Breakpoints& breakpoints() const { return m_breakpoints; }
    /// Sets a breakpoint, whose condition must be valid or empty.
    void setBreakpoint(int tag, const std::string& condition);
    void toggleBreakpoint(int tag);
    void clearBreakpoints();
    /// Shows the breakpoints of another run. It does not emit breakpointsEdited().
    void showBreakpoints(const Breakpoints& breakpoints);

signals:
    void changed();
    void breakpointsEdited();

private:
    void reportEdit();

    std::string m_language;
    bool m_asRecursion = false;
    Breakpoints m_breakpoints;
};

} // namespace puzzlescope::ui
