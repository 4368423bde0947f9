#pragma once

#include "core/base/progress_monitor.h"
#include "core/run/breakpoints.h"
#include "core/run/entry.h"
#include "core/run/moment.h"
#include "core/run/question.h"
#include "core/run/result.h"

namespace puzzlescope {

struct CodeLine {
    /// What CodeStop::tag calls this line, or -1 if the run never stops on it.
    int tag = -1;
    int indent = 0;
    Message text;
    /// Its number in a student's file, from 1. Our own code has none.
    std::size_t number = 0;
};

/// What a track offers besides the stage. Fixed for its life.
struct Outline {
    std::vector<CodeLine> pseudocode;
    /// The kinds of event that can be jumped to.
    std::vector<Message> events;
    /// The names of the panels that have something to show, the most useful first.
    std::vector<std::string> panels;
    /// The names of an Entry's cells.
    std::vector<std::string> columns;
    /// False if the stack is only there to compare with, so that there is nothing to step over.
    bool codeMakesFrames = true;
    /// Whether the puzzle's tools, which are about one algorithm, can be shown with it.
    bool offersTools = true;
    /// Names the CodeLanguage, if `pseudocode` is the source of a real program.
    std::string language;
    /// The names of that program's variables.
    std::vector<std::string> variables;
    /// False for a program in which no puzzle was found. Its code then takes the stage's place.
    bool hasPuzzle = true;
};

/// A run that can be visited at any step reached so far: either the steps of a search, or the moves of
/// an answer. What it gives for a place never depends on what was asked before.
/// One thread at a time. A call that is Interrupted leaves the track usable.
class Track {
public:
    virtual ~Track() = default;

    virtual Outline outline() const = 0;
    virtual Step reached() const = 0;
    /// How the run ended, once its last step has been reached.
    virtual const std::optional<Result>& ending() const = 0;
    /// Runs on until `target` is reached or the run ends.
    /// A track that has all its steps from the start need not override it.
    virtual void extend(Step /*target*/, ProgressMonitor& /*monitor*/) {}

    // The rest take only steps that have been reached. Lines after 0 need the next step too, if there is one.

    /// The number of places with this step, at least 1.
    virtual int lineCount(Step /*step*/, ProgressMonitor& /*monitor*/) { return 1; }
    virtual MomentPtr moment(Place place, Detail detail, ProgressMonitor& monitor) = 0;
    virtual void list(Range range, const EntrySink& sink, ProgressMonitor& monitor) = 0;
    /// Asks for the step after this one, which must have been reached too.
    virtual Question question(Step /*step*/, ProgressMonitor& /*monitor*/) { return {}; }
    /// A number that rises at each step where the event happens, and at no other.
    virtual std::uint64_t eventCount(std::size_t /*event*/, Step /*step*/, ProgressMonitor& /*monitor*/)
    {
        return 0;
    }
    /// Moves `at` to where the command stops, or to the run's first or last line, extending the track as
    /// needed. Returns false if the time ran out first; it can carry on from there.
    virtual bool follow(const DebugCommand& command, Place& at, double seconds, ProgressMonitor& monitor);
};

/// The names of the variables that a track's code shows at one line or another.
std::vector<std::string> variableNames(Track& track, ProgressMonitor& monitor);

/// The first step after `from` with the event, extending the track as far as it takes.
std::optional<Step> nextEvent(Track& track, std::size_t event, Step from, ProgressMonitor& monitor);
/// The last step before `from` with the event.
std::optional<Step> previousEvent(Track& track, std::size_t event, Step from, ProgressMonitor& monitor);

} // namespace puzzlescope
