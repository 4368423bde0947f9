#include "ui/panels/controls/lesson_bar.h"

#include "ui/kit/drawing.h"
#include "ui/kit/fields.h"
#include "ui/kit/wording.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace puzzlescope::ui {
namespace {

constexpr int lessonHeading = 32;
constexpr int lessonButtons = 100;

} // namespace

LessonBar::LessonBar(Session& session, const RunActions& actions) : m_session(session)
{
    setObjectName("lesson");
    auto* const previous = new QAction(icon(Symbol::Previous), tr("Previous note"), this);
    connect(previous, &QAction::triggered, actions.previousBookmark, &QAction::trigger);
    auto* const next = new QAction(icon(Symbol::Next), tr("Next note"), this);
    connect(next, &QAction::triggered, actions.nextBookmark, &QAction::trigger);
    auto* const close = new QAction(icon(Symbol::Close, &Theme::muted), tr("Close the lesson"), this);
    close->setObjectName("closeLesson");
    connect(close, &QAction::triggered, this, [this] { m_session.putPageAway(); });

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 6, 4);
    row->setSpacing(0);
    row->addStretch();
    for (QAction* action : {previous, next, close})
        row->addWidget(actionButton(action, 18), 0, Qt::AlignTop);

    connect(&session.notebook(), &Notebook::changed, this, &LessonBar::takeLesson);
    connect(&session.run().timeline(), &Timeline::momentChanged, this, &LessonBar::showNote);
    hide();
}

void LessonBar::takeLesson()
{
    const bool isLesson = m_session.notebook().isLesson();
    std::set<Step> stops;
    for (const auto& [step, note] : m_session.notebook().bookmarks()) {
        if (isLesson)
            stops.insert(step);
    }
    m_session.run().playback().setStops(std::move(stops));
    setVisible(isLesson);
    showNote();
}

void LessonBar::showNote()
{
    if (isHidden())
        return;
    const Bookmarks& notes = m_session.notebook().bookmarks();
    const auto next = notes.upper_bound(m_session.run().timeline().place().step);
    m_heading = tr("%1  ·  %2 of %3")
                    .arg(QString::fromStdString(m_session.notebook().current().scene.title).left(200),
                         QString::number(std::distance(notes.begin(), next)), QString::number(notes.size()));
    // A note from a scene file can be of any length.
    const QString note = notes.empty()           ? tr("Go to a step and press B to write its note.")
                         : next == notes.begin() ? QString()
                                                 : QString::fromStdString(std::prev(next)->second).left(1000);
    setAccessibleName(m_heading);
    setAccessibleDescription(note);
    if (std::exchange(m_note, note) != note)
        announce(*this, note);
    update();
}

double LessonBar::textSize() const
{
    return std::clamp(width() / 44.0, 16.5, 30.0) * m_scale;
}

void LessonBar::setTextScale(double scale)
{
    m_scale = scale;
    setFixedHeight(lessonHeading + qRound(textSize() * 3.8) + 8);
}

void LessonBar::resizeEvent(QResizeEvent* /*event*/)
{
    setTextScale(m_scale);
}

void LessonBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), 10, theme.wash);
    drawFittedText(painter, QRectF(14, 4, width() - lessonButtons - 14, lessonHeading - 4), Qt::AlignVCenter,
                   m_heading, std::min(theme.legible(textSize() * 0.85), 22.0), theme.primary,
                   QFont::DemiBold);
    drawFittedText(painter, QRectF(rect()).adjusted(14, lessonHeading + 2, -14, -6), Qt::AlignTop, m_note,
                   textSize(), theme.text);
}

} // namespace puzzlescope::ui
