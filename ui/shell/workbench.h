#pragma once

#include "core/io/scene.h"
#include "core/run/playback.h"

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

/// What the window is working on: the set-up of each puzzle, and the run of the current one.
/// Forms and stages edit it; everything else listens.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QObject* parent = nullptr);

    Timeline& timeline() { return m_timeline; }
    Playback& playback() { return m_playback; }
    const Puzzle& puzzle() const { return *m_puzzle; }
    /// The last good set-up. It is what the timeline runs, unless somebody's own moves are being replayed on
    /// it.
    const ProblemPtr& problem() const { return desk().problem; }
    bool isReplaying() const { return m_mode == Mode::Watch && desk().replay != nullptr; }
    Mode mode() const { return m_mode; }
    /// The moves made by hand, undone ones included. Never null in Play.
    const ReplayPtr& played() const { return desk().played; }
    /// Only in Play: the moves up to the current one.
    ReplayPtr playedSoFar() const;
    std::vector<std::string> racers() const
    {
        return desk().racers.empty() ? m_puzzle->racers : desk().racers;
    }
    View view() const { return desk().view; }

    /// The running set-up, overlaid with whatever has been entered since and can't run yet.
    Settings settings() const;
    /// Why what has been entered can't run. Meanwhile the last good set-up stays on the stage.
    const std::optional<UserError>& mistake() const { return desk().mistake; }

    /// Replaces a puzzle's whole set-up. Throws UserError, having changed nothing.
    void open(const Puzzle& puzzle, const Settings& settings, View view);
    void open(const Scene& scene);
    Scene scene() const;
    /// Keeps the algorithm and options, if the moves are for the set-up that is open.
    void showReplay(const ReplayPtr& replay, Place place);
    void endReplay();
    void choosePuzzle(const Puzzle& puzzle);
    /// An empty value returns an option to its default.
    void edit(const Settings& changes);
    void setView(View view);
    void setMode(Mode mode);
    /// Replaces the moves of Play, and goes to a step. They must be legal, and unchanged up to the current
    /// one.
    void setPlayed(MoveList moves, const Message& shortfall, Step step);
    void restartPlay();
    /// Throws UserError, having changed nothing.
    void setRacers(std::vector<std::string> racers);
    void applyRemedy(const Remedy& remedy);
    /// Goes back to the current puzzle's last set-up, at the step where it was left.
    void undo();
    bool canUndo() const { return !desk().earlier.empty(); }

    /// Each set-up and view has its own, which come back with it.
    const Bookmarks& bookmarks() const;
    void setBookmark(Step step, const QString& note);
    void removeBookmark(Step step);
    const Lesson& lesson() const;
    void setLesson(const Lesson& lesson);

signals:
    void puzzleChanged();
    void modeChanged();
    void setupChanged();
    void lessonOpened();
    void bookmarksChanged();
    void presentationRequested();

private:
    /// The runs of one set-up that each keep their own place.
    enum class Slot { Search, Answer, Play, Race };

    struct Undone {
        ProblemPtr problem;
        std::map<Slot, Place> places;
        ReplayPtr played;
    };

    /// One puzzle's state, kept while another is showing.
    struct Desk {
        Settings entered;
        ProblemPtr problem;
        std::optional<UserError> mistake;
        View view = View::Search;
        /// Where each run was left.
        std::map<Slot, Place> places;
        ReplayPtr replay;
        ReplayPtr played;
        std::vector<std::string> racers;
        std::vector<Undone> earlier;

        void keepForUndo();
    };

    struct Notes {
        Bookmarks bookmarks;
        Lesson lesson;
    };

    /// The puzzle, the options that decide the steps, whether it counts moves, and whose steps they are.
    using RunKey = std::tuple<const Puzzle*, Settings, bool, std::string>;

    const Desk& desk() const { return m_desks.at(m_puzzle); }
    Desk& desk() { return m_desks[m_puzzle]; }
    RunKey runKey() const;
    Slot slot() const;
    const Notes& notes() const;
    void replaceDesk(const Puzzle& puzzle, Desk fresh, Mode mode, Place place = {});
    void changeProblem(const ProblemPtr& problem);
    void rememberPlace();
    void startRun();

    Timeline m_timeline;
    Playback m_playback{m_timeline};
    const Puzzle* m_puzzle = nullptr;
    std::map<const Puzzle*, Desk> m_desks;
    Mode m_mode = Mode::Watch;
    std::map<RunKey, Notes> m_notes;
};

} // namespace puzzlescope::ui
