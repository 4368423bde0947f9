#pragma once

#include "ui/state/current_run.h"
#include "ui/state/lesson_player.h"
#include "ui/state/setups.h"

namespace puzzlescope::ui {

/// Keeps the run and the user's notes and moves in step with the set-up and the mode, and converts them to
/// and from scenes.
class Session : public QObject {
    Q_OBJECT

public:
    /// There must be a source for each of a scene's modes, in that order. The sources must outlive the
    /// session.
    Session(std::vector<const RunSource*> sources, Clock& clock);

    Setups& setups() { return m_setups; }
    UserWorkStore& userWork() { return m_userWork; }
    CurrentRun& run() { return m_run; }
    LessonPlayer& lessonPlayer() { return m_lessonPlayer; }
    /// The current mode, as an index into the sources.
    std::size_t mode() const { return m_mode; }
    void setMode(std::size_t mode);
    void setMode(const SceneMode& mode) { setMode(indexOf(mode)); }

    /// Opens a scene. Unsaved work that it covers is set aside, and comes back on Undo.
    void open(const Scene& scene);
    /// Shows a scene's run, and keeps the open lesson open.
    void showRun(const Scene& scene) { enterScene(scene, {}); }
    /// Opens a set-up in the current mode. Throws UserError, having changed nothing.
    void open(const Puzzle& puzzle, const Settings& settings, View view);
    /// Puts an exercise of homework in Play, with no other mode, hints or solver until another run is opened.
    /// The first `given` moves of the game can't be changed.
    void openExercise(const AttemptPtr& game, Step given);
    bool isExercise() const { return m_exercise.has_value(); }
    Step givenMoves() const { return m_exercise ? m_exercise->given : 0; }
    /// Makes a scene its puzzle's initial one, without switching to that puzzle.
    void preset(const Scene& scene);
    /// Shows somebody's own moves. It keeps the algorithm and options, if the moves are for the set-up that
    /// is open.
    void showAttempt(const AttemptPtr& attempt, Place place);

    /// Returns the stage as a scene, with the notes and moves of every mode and view of the set-up, and the
    /// open lesson.
    Scene scene() const;
    /// The pages of the current set-up's runs, in all modes and views.
    std::vector<PagePtr> pages() const;
    /// The page of a scene's own run.
    Page pageOf(const Scene& scene) const;
    /// Returns the pages of a scene's runs and of its lesson, apart from those that are blank.
    std::vector<Page> pagesIn(const Scene& scene) const;

    /// Closes the lesson. Undo brings it back.
    void closeLesson();
    void discardUnsaved();

signals:
    void modeChanged();
    void opened();
    /// Emitted when isExercise() changes.
    void exerciseChanged();
    void discarded();
    /// Any part of the window may emit it, to tell the user something.
    void remarked(const QString& text);

private:
    struct Exercise {
        RunKey run;
        Step given = 0;
    };

    static std::size_t indexOf(const SceneMode& mode);
    /// The set-up and the mode, with nothing that was added to them.
    Scene bareScene() const;
    std::vector<RunKey> keysOf(Scene scene) const;
    /// Opens a scene's pages and places. Returns a function that restores the earlier ones.
    std::function<void()> loadPages(const Scene& scene);
    /// Opens a lesson, or closes it if `lesson` is null. Returns a function that restores the earlier one.
    std::function<void()> loadLesson(const LessonPtr& lesson, Cursor cursor);
    void enterScene(const Scene& scene, const std::function<void()>& alsoUndo);
    void enter(std::size_t mode, PuzzleSetup setup, std::function<void()> alsoUndo);
    void rememberPlace();
    void startRun(Setups::Change change);

    std::vector<const RunSource*> m_sources;
    std::size_t m_mode = 0;
    /// The mode that the next run is to be in.
    std::size_t m_nextMode = 0;
    Setups m_setups;
    UserWorkStore m_userWork;
    CurrentRun m_run;
    LessonPlayer m_lessonPlayer{*this};
    /// The runs of the current set-up, in all modes and views.
    std::vector<RunKey> m_keys;
    /// The run on the stage, unless its place has been remembered already.
    std::optional<RunKey> m_running;
    /// Where each run was left.
    std::map<RunKey, Place> m_places;
    std::optional<Exercise> m_exercise;
};

} // namespace puzzlescope::ui
