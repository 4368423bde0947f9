#pragma once

#include "ui/state/run_source.h"

#include <QObject>

namespace puzzlescope::ui {

/// What a person has added to one run: notes, a lesson's title, moves made by hand. An edit makes a new page.
struct Page {
    RunKey run;
    /// Those things, with the run that they belong to.
    Scene scene;
    /// Shared by a page and all its edits.
    std::uint64_t lineage = 0;

    bool hasNotes() const { return !scene.bookmarks.empty() || !scene.title.empty(); }
    Step movesMade() const { return scene.played ? scene.played->result().moveCount : 0; }
    bool isBlank() const { return !hasNotes() && movesMade() == 0; }
};

using PagePtr = std::shared_ptr<const Page>;

/// The page that shows with each run, and every page that is in no file yet. One of those that is covered by
/// another is only set aside: nothing but saving or discarding takes it off that list.
class Notebook : public QObject {
    Q_OBJECT

public:
    /// Takes a blank page of the run that has come on the stage.
    void turnTo(Page blank);
    const Page& current() const;
    const Bookmarks& bookmarks() const { return current().scene.bookmarks; }
    bool isLesson() const { return !current().scene.title.empty(); }

    void setNote(Step step, const std::string& note);
    void removeNote(Step step);
    void setLesson(const std::string& title, const std::string& panel);
    /// `isNewGame` sets the moves until now aside, rather than write over them.
    void setPlayed(ReplayPtr moves, bool isNewGame);

    /// Null if there is none.
    PagePtr showing(const RunKey& run) const;
    /// Null shows none.
    void show(const RunKey& run, PagePtr page);
    /// Shows a page that is in a file. A blank one covers no unsaved work.
    void open(Page page);
    /// Shows a page that is in none.
    PagePtr recover(Page page);

    /// Breakpoints come back with their run too, but are no work to be asked about, and are on no page.
    Breakpoints breakpoints(const RunKey& run) const;
    void setBreakpoints(const Page& page, Breakpoints breakpoints);
    /// A bare scene of the run, with its breakpoints; null if it has none.
    const Scene* sceneWithBreakpoints(const RunKey& run) const;

    /// The oldest first.
    const std::vector<PagePtr>& unsaved() const { return m_unsaved; }
    bool isUnsaved(const PagePtr& page) const { return std::ranges::count(m_unsaved, page) > 0; }
    /// One that says the same, or null.
    PagePtr unsavedTwinOf(const Page& page) const;
    void markSaved(const std::vector<PagePtr>& pages);
    void discardUnsaved();

signals:
    void changed();

private:
    void edit(const std::function<void(Scene&)>& change, bool setsAside = false);
    PagePtr numbered(Page page);

    Page m_blank;
    std::map<RunKey, PagePtr> m_showing;
    std::vector<PagePtr> m_unsaved;
    std::map<RunKey, Scene> m_withBreakpoints;
    std::uint64_t m_lineages = 0;
};

} // namespace puzzlescope::ui
