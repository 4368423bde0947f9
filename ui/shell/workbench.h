#pragma once

#include "core/documents/scene.h"
#include "core/run/playback.h"
#include "ui/shell/notebook.h"

namespace puzzlescope::ui {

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
    std::vector<std::string> racers() const;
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

    /// Throws UserError, having changed nothing.
    void setRacers(std::vector<std::string> racers);
    void applyRemedy(const Remedy& remedy);
    /// Goes back to the current puzzle's last set-up, at the step where it was left.
    void undo();
    bool canUndo() const { return !desk().earlier.empty(); }

    const RunKey& runKey() const { return m_runKey; }
    /// Each set-up and view has its own, which come back with it.
    const Bookmarks& bookmarks() const { return m_notebook.notes(runKey()).bookmarks; }
    void setBookmark(Step step, const QString& note);
    void removeBookmark(Step step);
    const Lesson& lesson() const { return m_notebook.notes(runKey()).lesson; }
    void setLesson(const Lesson& lesson);
    Score& score() { return m_notebook.score(runKey()); }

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

    const Desk& desk() const { return m_desks.at(m_puzzle); }
    Desk& desk() { return m_desks[m_puzzle]; }

    Slot slot() const;
    RunKey keyOfRun() const;

    void replaceDesk(const Puzzle& puzzle, Desk fresh, Mode mode, Place place = {});
    void changeProblem(const ProblemPtr& problem);
    void rememberPlace();
    void startRun();

    Timeline m_timeline;
    Playback m_playback{m_timeline};
    const Puzzle* m_puzzle = nullptr;
    std::map<const Puzzle*, Desk> m_desks;
    Mode m_mode = Mode::Watch;
    RunKey m_runKey;
    Notebook m_notebook;
};

} // namespace puzzlescope::ui
