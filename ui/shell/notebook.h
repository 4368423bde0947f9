#pragma once

#include "core/run/problem.h"

#include <QString>

#include <map>
#include <set>

namespace puzzlescope::ui {

/// Notes by step.
using Bookmarks = std::map<Step, QString>;

/// What makes a run with bookmarks a lesson.
struct Lesson {
    /// Empty if it is none.
    QString title;
    /// The panel to bring forward, or "none".
    std::string panel;
};

struct Score {
    int asked = 0;
    int right = 0;
    /// Steps that no longer count, since they have been answered or seen.
    std::set<Step> spent;
};

/// The same for any two runs in which each step is the same.
class RunKey {
public:
    RunKey() = default;
    /// `whose` tells apart the runs on one set-up that are not its algorithm's.
    RunKey(const Problem& problem, bool countsMoves, std::string whose);

    bool operator==(const RunKey&) const = default;
    bool operator<(const RunKey& other) const { return m_parts < other.m_parts; }

private:
    std::tuple<std::string, Settings, bool, std::string> m_parts;
};

/// What the user has added to runs, kept so that it comes back with them.
class Notebook {
public:
    struct Notes {
        Bookmarks bookmarks;
        Lesson lesson;
    };

    const Notes& notes(const RunKey& run) const;
    Notes& edit(const RunKey& run) { return m_notes[run]; }
    /// Only the latest run's is kept.
    Score& score(const RunKey& run);

private:
    std::map<RunKey, Notes> m_notes;
    RunKey m_scored;
    Score m_score;
};

} // namespace puzzlescope::ui
