#include "ui/state/lesson_player.h"

#include "core/formats/note_markup.h"
#include "ui/state/session.h"

namespace puzzlescope::ui {

LessonPlayer::LessonPlayer(Session& session) : m_session(session)
{
    connect(&session.userWork(), &UserWorkStore::changed, this, &LessonPlayer::refresh);
    connect(&session.run().timeline(), &Timeline::momentChanged, this, &LessonPlayer::follow);
}

void LessonPlayer::refresh()
{
    const UserWorkStore& userWork = m_session.userWork();
    const PagePtr page = userWork.showing(RunKey::ofLesson());
    m_lesson = page ? page->scene.lesson : nullptr;
    m_isOnStage =
        m_lesson && m_session.pageOf(m_lesson->chapters[cursor().chapter].run).run == userWork.current().run;
    m_timelineNotes.clear();
    std::set<Step> stops;
    if (m_isOnStage) {
        m_timelineNotes = userWork.bookmarks();
        for (const Note& each : chapter()->notes) {
            m_timelineNotes.emplace(each.place.step, plainNote(each.text));
            stops.insert(each.place.step);
        }
    }
    m_session.run().playback().setStops(std::move(stops));
    m_session.setups().setGuarded(m_isOnStage);
    emit changed();
}

const Note* LessonPlayer::note() const
{
    if (!m_isOnStage)
        return nullptr;
    const Timeline& timeline = m_session.run().timeline();
    const Note& own = m_lesson->noteAt(cursor());
    return own.place <= timeline.destination() || timeline.atEnd() ? &own : nullptr;
}

const Bookmarks& LessonPlayer::timelineNotes() const
{
    return m_isOnStage ? m_timelineNotes : m_session.userWork().bookmarks();
}

void LessonPlayer::setCursor(Cursor target)
{
    m_cursor = target;
    refresh();
}

bool LessonPlayer::isOtherGame() const
{
    const AttemptPtr& own = chapter()->run.played;
    const AttemptPtr& shown = m_session.userWork().current().scene.played;
    return own && (!shown || shown->hash() != own->hash());
}

void LessonPlayer::goTo(Cursor target)
{
    if (!m_isOnStage || target.chapter != cursor().chapter || isOtherGame()) {
        m_cursor = target;
        return m_session.showRun(stageAt(*m_lesson, target));
    }
    const Note left = m_lesson->noteAt(cursor());
    m_cursor = target;
    m_session.run().goTo(m_lesson->noteAt(target).place);
    applyMode(left);
    emit changed();
}

/// Switches to Predict when a question begins, and back when it ends. Otherwise the user's own mode stays.
void LessonPlayer::applyMode(const Note& left)
{
    const Note& own = m_lesson->noteAt(cursor());
    const Place place = m_session.run().timeline().destination();
    const std::size_t before = m_session.mode();
    if (chapter()->asksAt(own) && place == own.place)
        m_session.setMode(predictMode);
    else if (chapter()->asksAt(left))
        m_session.setMode(*chapter()->run.mode);
    // A mode opens where the run is, not where it was going.
    if (m_session.mode() != before)
        m_session.run().goTo(place);
}

void LessonPlayer::follow()
{
    const Timeline& timeline = m_session.run().timeline();
    if (!m_isOnStage || !timeline.isSettled() || isOtherGame())
        return;
    const Note left = m_lesson->noteAt(cursor());
    const Place place = timeline.place();
    const bool isNewPlace = std::exchange(m_followed, place) != place;
    // A note that lies beyond the run's end stays. So does a question, with its answer, until the user goes
    // on.
    const bool isAsking = chapter()->asksAt(left) && m_session.run().plan().asksQuestions;
    if (left.place > place ? timeline.atEnd() : isAsking)
        return;
    const std::size_t next = noteFollowing(chapter()->notes, cursor().note, place);
    const bool isBackAtQuestion = isNewPlace && left.asks && left.place == place;
    if (next != cursor().note || isBackAtQuestion) {
        m_cursor = {cursor().chapter, next};
        emit changed();
        // The views that a change of mode deletes are still being told of this moment.
        QMetaObject::invokeMethod(
            this,
            [this, left] {
                if (m_isOnStage)
                    applyMode(left);
            },
            Qt::QueuedConnection);
    }
}

void LessonPlayer::goToAdjacentNote(int direction)
{
    if (!m_isOnStage || (direction > 0 && !note()))
        goTo(cursor());
    else if (const auto next = m_lesson->beside(cursor(), direction))
        goTo(*next);
}

void LessonPlayer::turnPage(int direction, bool byLine)
{
    Timeline& timeline = m_session.run().timeline();
    const Place now = timeline.destination();
    const Note& own = m_lesson->noteAt(cursor());
    const bool isAsking =
        direction > 0 && chapter()->asksAt(own) && m_session.run().plan().asksQuestions && !timeline.atEnd();
    const bool isShortOfOwn = direction > 0 ? !note() : own.place < now;
    const std::optional<Cursor> target = isShortOfOwn ? cursor() : m_lesson->beside(cursor(), direction);

    // A click on a question gives its answer, with the narration and the panels that explain it.
    if (isAsking && own.place == now) {
        m_session.setMode(*chapter()->run.mode);
        return m_session.run().goTo({now.step + 1});
    }
    if (target) {
        const Place goal = m_lesson->noteAt(*target).place;
        const bool isOnTheWay = target->chapter == cursor().chapter && !isOtherGame() &&
                                (direction > 0 ? goal > now && !timeline.atEnd() && !isAsking : goal < now);
        const Step distance = std::max(goal.step, now.step) - std::min(goal.step, now.step);
        const bool wouldPass = direction < 0 && distance == 1 && goal.line > 0 && now.line == 0;
        if (!isOnTheWay || (!byLine && (distance > Lesson::maxClicks || wouldPass)))
            return goTo(*target);
        byLine = byLine || distance == 0;
    }
    m_session.run().playback().stop();
    if (byLine)
        timeline.debugStep(StepKind::Into, {direction});
    else
        timeline.stepBy(direction);
}

} // namespace puzzlescope::ui
