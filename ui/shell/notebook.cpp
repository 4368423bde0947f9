#include "ui/shell/notebook.h"

namespace puzzlescope::ui {

RunKey::RunKey(const Problem& problem, bool countsMoves, std::string whose)
{
    // Notation and limits don't change which step is which.
    Settings settings = problem.settings();
    for (const Option& option : problem.puzzle().options) {
        if (option.group == Option::Group::Notation || option.group == Option::Group::Limit)
            settings.erase(option.name);
    }
    m_parts = {problem.puzzle().name, std::move(settings), countsMoves, std::move(whose)};
}

const Notebook::Notes& Notebook::notes(const RunKey& run) const
{
    static const Notes none;
    const auto found = m_notes.find(run);
    return found == m_notes.end() ? none : found->second;
}

Score& Notebook::score(const RunKey& run)
{
    if (run != m_scored) {
        m_scored = run;
        m_score = {};
    }
    return m_score;
}

} // namespace puzzlescope::ui
