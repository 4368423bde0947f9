#include "ui/state/session.h"
#include "core/teach/racers.h"

namespace puzzlescope::ui {
namespace {

PuzzleSetup setupIn(const Scene& scene)
{
    return {scene.problem, scene.view, scene.attempt, scene.racers};
}

} // namespace

Session::Session(std::vector<const RunSource*> sources, Clock& clock)
    : m_sources(std::move(sources)), m_run(clock)
{
    if (!std::ranges::equal(m_sources, sceneModes, {},
                            [](const RunSource* own) { return &own->sceneMode(); }))
        throw std::logic_error("The modes are not those of a scene");
    connect(&m_setups, &Setups::runChanged, this, &Session::startRun);
    connect(&m_userWork, &UserWorkStore::changed, this,
            [this] { m_run.debugger().showBreakpoints(m_userWork.breakpoints(m_userWork.current().run)); });
    connect(&m_run.debugger(), &Debugger::breakpointsEdited, this,
            [this] { m_userWork.setBreakpoints(m_userWork.current(), m_run.debugger().breakpoints()); });
    connect(&m_setups, &Setups::pointerRefused, this, [this] {
        emit remarked(tr("During a lesson, clicks on the stage don't change the set-up. Use the set-up form "
                         "(F9), or close the lesson."));
    });
    startRun(Setups::Change::Recalled);
}

std::size_t Session::indexOf(const SceneMode& mode)
{
    return static_cast<std::size_t>(std::ranges::find(sceneModes, &mode) - sceneModes.begin());
}

Scene Session::bareScene() const
{
    const PuzzleSetup& setup = m_setups.current();
    return {.problem = setup.problem,
            .attempt = setup.attempt,
            .view = setup.view,
            .mode = sceneModes[m_mode],
            .racers = setup.racers};
}

Page Session::pageOf(const Scene& scene) const
{
    const RunSource& source = *m_sources.at(indexOf(*scene.mode));
    Scene own = ownPart(scene);
    if (own.mode->hasRacers)
        own.racers = racersOf(*own.problem, own.racers);
    own.breakpoints.clear();
    own.lesson.reset();
    own.cursor.reset();
    return {source.key(own), std::move(own)};
}

std::vector<Page> Session::pagesIn(const Scene& scene) const
{
    std::vector<Page> found;
    if (scene.lesson)
        found.push_back(Page::ofLesson(scene.lesson));
    for (const Scene& run : scene.lesson && !scene.cursor ? std::vector<Scene>() : runsOf(scene)) {
        if (Page page = pageOf(run); !page.isBlank() && std::ranges::count(found, page.run, &Page::run) == 0)
            found.push_back(std::move(page));
    }
    return found;
}

std::vector<RunKey> Session::keysOf(Scene scene) const
{
    std::vector<RunKey> keys;
    for (const SceneMode* mode : sceneModes) {
        scene.mode = mode;
        for (const View view : {View::Search, View::Answer}) {
            scene.view = view;
            if (RunKey key = pageOf(scene).run; std::ranges::count(keys, key) == 0)
                keys.push_back(std::move(key));
        }
    }
    return keys;
}

void Session::rememberPlace()
{
    if (const auto run = std::exchange(m_running, std::nullopt))
        m_places[*run] =
            m_run.timeline().isReady() ? m_run.timeline().place() : m_run.timeline().destination();
}

void Session::startRun(Setups::Change change)
{
    rememberPlace();
    const bool isNewMode = std::exchange(m_mode, m_nextMode) != m_nextMode;
    const std::vector<RunKey> before = std::exchange(m_keys, keysOf(bareScene()));
    for (const RunKey& key : m_keys) {
        if (change == Setups::Change::Edited && std::ranges::count(before, key) == 0)
            m_places.erase(key);
    }
    Page blank = pageOf(bareScene());
    Scene planned = blank.scene;
    if (const PagePtr page = m_userWork.showing(blank.run))
        planned.played = page->scene.played;
    RunPlan plan = m_sources[m_mode]->plan(planned);
    const Place place = m_places.contains(blank.run) ? m_places.at(blank.run) : plan.opening;
    m_running = blank.run;
    if (m_exercise && m_exercise->run != blank.run) {
        m_exercise.reset();
        emit exerciseChanged();
    }
    m_userWork.setCurrentPage(std::move(blank));
    m_run.load(*m_sources[m_mode], std::move(plan), place);
    if (isNewMode)
        emit modeChanged();
}

void Session::setMode(std::size_t mode)
{
    if (mode == m_mode)
        return;
    if (m_exercise)
        return emit remarked(tr("The solver is off while homework is open."));
    Scene carried = bareScene();
    carried.mode = sceneModes.at(mode);
    carried.played = m_sources[mode]->movesToCarryOn(pageOf(bareScene()).scene);
    Page page = pageOf(carried);
    if (const PagePtr own = m_userWork.showing(page.run); carried.played && (!own || own->isBlank())) {
        m_places[page.run] = m_run.timeline().place();
        m_userWork.open(std::move(page));
    }
    m_nextMode = mode;
    startRun(Setups::Change::Recalled);
}

std::function<void()> Session::loadPages(const Scene& scene)
{
    rememberPlace();
    std::map<RunKey, Page> pages;
    for (const Scene& run : runsOf(scene)) {
        Page page = pageOf(run);
        if (pages.emplace(page.run, page).second && !run.breakpoints.empty())
            m_userWork.setBreakpoints(page, run.breakpoints);
    }
    for (const RunKey& key : keysOf(scene))
        pages.emplace(key, Page{key});

    std::vector<std::tuple<RunKey, PagePtr, Place>> before;
    for (auto& [key, page] : pages) {
        before.emplace_back(key, m_userWork.showing(key), m_places[key]);
        m_places.erase(key);
        m_userWork.open(std::move(page));
    }
    m_places[pageOf(scene).run] = scene.place;
    return [this, before] {
        rememberPlace();
        for (const auto& [key, page, place] : before) {
            m_places[key] = place;
            if (page || !m_userWork.isUnsaved(m_userWork.showing(key)))
                m_userWork.show(key, page);
        }
    };
}

void Session::enter(std::size_t mode, PuzzleSetup setup, std::function<void()> alsoUndo)
{
    m_nextMode = mode;
    m_setups.replace(std::move(setup), std::move(alsoUndo));
    emit opened();
}

std::function<void()> Session::loadLesson(const LessonPtr& lesson, Cursor cursor)
{
    auto putBack = [this, page = m_userWork.showing(RunKey::ofLesson()), before = m_lessonPlayer.cursor()] {
        m_userWork.show(RunKey::ofLesson(), page);
        m_lessonPlayer.setCursor(before);
    };
    if (lesson)
        m_userWork.open(Page::ofLesson(lesson));
    else
        m_userWork.show(RunKey::ofLesson(), nullptr);
    m_lessonPlayer.setCursor(cursor);
    return putBack;
}

void Session::open(const Scene& scene)
{
    const PagePtr lesson = m_userWork.showing(RunKey::ofLesson());
    enterScene(scene, loadLesson(scene.lesson, scene.cursor.value_or(Cursor())));
    if (m_userWork.isUnsaved(lesson) && m_userWork.showing(RunKey::ofLesson()) != lesson)
        emit remarked(tr("The lesson that was open is kept under File > Unsaved work."));
}

void Session::enterScene(const Scene& scene, const std::function<void()>& alsoUndo)
{
    enter(indexOf(*scene.mode), setupIn(scene), [alsoUndo, undoPages = loadPages(scene)] {
        undoPages();
        if (alsoUndo)
            alsoUndo();
    });
    const bool setsAside = std::ranges::any_of(m_userWork.unsaved(), [this](const PagePtr& page) {
        return std::ranges::count(m_keys, page->run) > 0 && m_userWork.showing(page->run) != page;
    });
    if (setsAside)
        emit remarked(tr("Other notes or moves for this set-up are kept under File > Unsaved work."));
}

void Session::open(const Puzzle& puzzle, const Settings& settings, View view)
{
    open({.problem = puzzle.makeProblem(settings), .view = view, .mode = sceneModes[m_mode]});
}

void Session::openExercise(const AttemptPtr& game, Step given)
{
    const Scene scene{
        .problem = game->original(), .place = {game->result().moveCount}, .mode = &playMode, .played = game};
    if (!std::exchange(m_exercise, Exercise{pageOf(scene).run, given}))
        emit exerciseChanged();
    open(scene);
    m_setups.forgetHistory();
}

void Session::preset(const Scene& scene)
{
    const std::optional<RunKey> running = m_running;
    loadPages(scene);
    if (&scene.problem->puzzle() != &m_setups.puzzle())
        m_running = running;
    m_setups.preset(setupIn(scene));
}

void Session::showAttempt(const AttemptPtr& attempt, Place place)
{
    Scene scene = bareScene();
    if (RunKey::ofHand(*attempt) != RunKey::ofHand(*scene.problem))
        scene = {attempt->original()};
    scene.attempt = attempt;
    scene.mode = &watchMode;
    rememberPlace();
    m_places[pageOf(scene).run] = place;
    enter(indexOf(*scene.mode), setupIn(scene), {});
}

std::vector<PagePtr> Session::pages() const
{
    std::vector<PagePtr> found;
    for (const RunKey& key : m_keys) {
        if (PagePtr page = m_userWork.showing(key))
            found.push_back(std::move(page));
    }
    return found;
}

Scene Session::scene() const
{
    Scene scene = bareScene();
    const Page& own = m_userWork.current();
    scene.place = m_run.timeline().destination();
    scene.bookmarks = own.scene.bookmarks;
    scene.lesson = m_lessonPlayer.lesson();
    if (scene.lesson)
        scene.cursor = m_lessonPlayer.cursor();
    if (!own.scene.racers.empty())
        scene.racers = own.scene.racers;
    scene.breakpoints = m_userWork.breakpoints(own.run);
    for (const RunKey& key : m_keys) {
        const PagePtr page = m_userWork.showing(key);
        if (page && page->movesMade() > 0)
            scene.played = page->scene.played;
        const Scene* const other =
            page && page->hasNotes() ? &page->scene : m_userWork.sceneWithBreakpoints(key);
        if (other && key != own.run)
            scene.otherRuns.emplace_back(*other).breakpoints = m_userWork.breakpoints(key);
    }
    return scene;
}

void Session::closeLesson()
{
    const bool isUnsaved = m_userWork.isUnsaved(m_userWork.showing(RunKey::ofLesson()));
    m_setups.replace(m_setups.current(), loadLesson(nullptr, {}));
    if (isUnsaved)
        emit remarked(tr("The lesson that was open is kept under File > Unsaved work."));
}

void Session::discardUnsaved()
{
    m_userWork.discardUnsaved();
    startRun(Setups::Change::Recalled);
    emit discarded();
}

} // namespace puzzlescope::ui
