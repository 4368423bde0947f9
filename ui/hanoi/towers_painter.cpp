#include "ui/hanoi/towers_painter.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace puzzlescope::ui {

using hanoi::Disk;
using hanoi::HanoiMoment;
using hanoi::Peg;

namespace {

void paintPegs(QPainter& painter, const TowersGeometry& geometry, const hanoi::Setup& setup,
               const Theme& theme)
{
    const double thickness = std::clamp(geometry.pitch() * 0.045, 3.0, 16.0);
    for (Peg peg = 0; peg < setup.pegs(); ++peg) {
        const double x = geometry.pegX(peg);
        fillRounded(painter,
                    {QPointF(x - thickness / 2, geometry.pegTop()),
                     QPointF(x + thickness / 2, geometry.floor() + thickness)},
                    thickness / 2, theme.edge);
        const double y = geometry.floor() + thickness + geometry.textSize() * 0.95;
        setTextSize(painter, geometry.textSize(), QFont::DemiBold);
        drawLabel(painter, {x, y}, QString::fromStdString(setup.name(peg)), theme.text);

        const bool isStart = setup.start.isTower() && setup.start.pegOf(1) == peg;
        const bool isGoal = setup.goal.isTower() && setup.goal.pegOf(1) == peg;
        if (isStart || isGoal) {
            setTextSize(painter, std::max(12.0, geometry.textSize() * 0.55));
            drawLabel(painter, {x, y + geometry.textSize() * 1.05},
                      isGoal ? QCoreApplication::translate("Towers", "goal")
                             : QCoreApplication::translate("Towers", "start"),
                      theme.muted);
        }
    }
    fillRounded(painter, {geometry.box().left(), geometry.floor(), geometry.box().width(), thickness * 1.1},
                thickness / 2, theme.muted);
}

void paintSmall(QPainter& painter, const QRectF& area, const hanoi::Position& position, const Theme& theme)
{
    const TowersGeometry geometry(area, position.pegs(), position.disks(), false);
    painter.fillRect(QRectF(geometry.box().left(), geometry.floor(), geometry.box().width(), 2), theme.muted);
    for (Peg peg = 0; peg < position.pegs(); ++peg)
        painter.fillRect(QRectF(QPointF(geometry.pegX(peg) - 1, geometry.pegTop()),
                                QPointF(geometry.pegX(peg) + 1, geometry.floor())),
                         theme.edge);
    for (Disk disk = 1; disk <= position.disks(); ++disk)
        paintDisk(painter, geometry.diskRect(disk, position), disk, diskColour(disk, position.disks(), theme),
                  theme.surface);
}

/// Arrows between the pegs' names show where a disk may go.
void paintRules(QPainter& painter, const TowersGeometry& geometry, const hanoi::Setup& setup,
                const Theme& theme)
{
    const QPen pen(theme.muted, std::max(1.5, geometry.textSize() * 0.07));
    const double y = geometry.floor() + geometry.textSize() * 1.35;
    for (Peg peg = 0; peg + 1 < setup.pegs() && setup.rules != hanoi::Rules::Classic; ++peg) {
        const QPointF left(geometry.pegX(peg) + geometry.pitch() * 0.3, y);
        const QPointF right(geometry.pegX(peg + 1) - geometry.pitch() * 0.3, y);
        drawArrow(painter, between(left, right, setup.rules == hanoi::Rules::Adjacent ? 0.5 : 0), right, pen);
        if (setup.rules == hanoi::Rules::Adjacent)
            drawArrow(painter, between(left, right, 0.5), left, pen);
    }
}

/// Up the peg, across with rounded corners, and down.
QPainterPath flightPath(const TowersGeometry& geometry, QPointF from, QPointF to)
{
    const double clear = geometry.pegTop() - geometry.diskHeight() * 0.5;
    const double top = clear - std::max(geometry.diskHeight() * 0.6, 10.0);
    const double bend = (to.x() > from.x() ? 1 : -1) * geometry.pitch() * 0.3;
    QPainterPath path(from);
    path.lineTo(from.x(), clear);
    path.quadTo(from.x(), top, from.x() + bend, top);
    path.lineTo(to.x() - bend, top);
    path.quadTo(to.x(), top, to.x(), clear);
    path.lineTo(to);
    return path;
}

} // namespace

TowersGeometry::TowersGeometry(const QRectF& area, int pegs, int disks, bool fullSize)
    : m_pegs(pegs), m_disks(disks), m_pitch(std::min(area.width() / pegs, area.height())),
      m_textSize(std::clamp(m_pitch * 0.13, 16.0, 40.0))
{
    const double below = fullSize ? m_textSize * 3 : 3;
    const double flight = fullSize ? 1.7 : 0;
    const double margin = fullSize ? 18 : 0;
    m_diskHeight = std::min((area.height() - below - margin - 6) / (disks + flight + 0.7),
                            m_pitch * (!fullSize   ? 0.3
                                       : pegs == 3 ? 0.26
                                                   : 0.34));
    m_headroom = std::max(m_diskHeight * 0.7, 6.0);
    const double height = m_diskHeight * (disks + flight) + m_headroom + margin + below;
    m_box = QRectF(0, 0, m_pitch * pegs, height);
    m_box.moveCenter(area.center());
    m_floor = m_box.bottom() - below;
}

Peg TowersGeometry::pegNear(double x) const
{
    return std::clamp(static_cast<int>((x - m_box.left()) / m_pitch), 0, m_pegs - 1);
}

QRectF TowersGeometry::diskRect(Disk disk, Peg peg, int level) const
{
    const double narrowest = m_disks > 10 ? 0.18 : 0.32;
    const double width =
        m_pitch * (m_disks == 1 ? 0.6 : narrowest + (0.94 - narrowest) * (disk - 1) / (m_disks - 1));
    // Thin disks overlap, or the peg would show through their smoothed edges.
    const double gap = m_diskHeight < 6 ? -0.7 : std::min(m_diskHeight * 0.1, 3.0);
    return {pegX(peg) - width / 2, m_floor - (level + 1) * m_diskHeight, width, m_diskHeight - gap};
}

QRectF TowersGeometry::diskRect(Disk disk, const hanoi::Position& position) const
{
    int level = 0;
    for (Disk larger = disk + 1; larger <= m_disks; ++larger)
        level += position.pegOf(larger) == position.pegOf(disk) ? 1 : 0;
    return diskRect(disk, position.pegOf(disk), level);
}

QColor diskColour(Disk disk, int disks, const Theme& theme)
{
    return theme.ramp(disks == 1 ? 0.5 : (disk - 1.0) / (disks - 1));
}

void paintDisk(QPainter& painter, const QRectF& rect, Disk disk, const QColor& colour, const QColor& ink)
{
    fillRounded(painter, rect, rect.height() * 0.42, colour);
    if (rect.height() < 9)
        return;
    setTextSize(painter, std::clamp(rect.height() * 0.62, 9.0, 44.0), QFont::Bold);
    drawLabel(painter, rect.center(), QString::number(disk), ink);
}

TowerAreas::TowerAreas(const QRectF& area, const hanoi::Setup& setup) : towers(area)
{
    if (setup.goal.isTower())
        return;
    goal = QRectF(0, area.bottom() - area.height() * 0.24, area.width() * 0.45, area.height() * 0.24);
    goal.moveLeft(area.center().x() - goal.width() / 2);
    towers.setBottom(goal.top());
}

void paintTowersThumbnail(QPainter& painter, const QRectF& area, const Moment& moment,
                          const std::vector<std::uint16_t>& pegs, const Theme& theme)
{
    hanoi::Position position = dynamic_cast<const HanoiMoment&>(moment).position;
    for (Disk disk = 1; disk <= position.disks(); ++disk)
        position.put(disk, pegs[disk - 1]);
    paintSmall(painter, area, position, theme);
}

void paintTowers(QPainter& painter, const QRectF& area, const Frame& frame, const Theme& theme,
                 const std::optional<Held>& held)
{
    const auto& before = dynamic_cast<const HanoiMoment&>(*frame.before);
    const auto& after = dynamic_cast<const HanoiMoment&>(*frame.after);
    const hanoi::Setup& setup = *after.setup;
    const TowerAreas areas(area, setup);
    if (!areas.goal.isNull()) {
        paintSmall(painter, areas.goal, setup.goal, theme);
        setTextSize(painter, std::clamp(area.width() / 40, 13.0, 22.0));
        drawLabel(painter, {areas.goal.left() - area.width() * 0.06, areas.goal.center().y()},
                  QCoreApplication::translate("Towers", "Goal"), theme.muted);
    }
    const TowersGeometry geometry(areas.towers, setup.pegs(), setup.disks());
    paintPegs(painter, geometry, setup, theme);
    paintRules(painter, geometry, setup, theme);

    const Disk moved = held ? after.position.top(held->spot) : after.move.disk;
    const double progress = eased(frame.progress);
    for (Disk disk = setup.disks(); disk >= 1; --disk) {
        if (disk == moved)
            continue;
        // In a search, one position may follow another that is many moves away.
        QRectF rect = geometry.diskRect(disk, after.position);
        rect.moveCenter(between(geometry.diskRect(disk, before.position).center(), rect.center(), progress));
        paintDisk(painter, rect, disk, diskColour(disk, setup.disks(), theme), theme.surface);
    }
    if (moved == 0)
        return;

    QRectF rect = geometry.diskRect(moved, after.position);
    if (held) {
        rect.moveCenter(held->centre);
        return paintDisk(painter, rect, moved, theme.accent, theme.onAccent);
    }
    hanoi::Position origin = after.position;
    origin.put(moved, after.move.from);
    const QPointF from = geometry.diskRect(moved, origin).center();
    const QPainterPath path = flightPath(geometry, from, rect.center());
    if (before.position != after.position)
        rect.moveCenter(path.pointAtPercent(path.percentAtLength(path.length() * progress)));

    // The arrow keeps the last move readable once the disk has landed.
    const double y = path.controlPointRect().top();
    const double inset = (after.move.to > after.move.from ? 1 : -1) * geometry.pitch() * 0.12;
    const QPen pen(mixed(theme.surface, theme.accent, 0.75), std::clamp(geometry.pitch() * 0.018, 2.5, 6.0),
                   Qt::SolidLine, Qt::RoundCap);
    drawArrow(painter, {from.x() + inset, y}, {geometry.pegX(after.move.to) - inset, y}, pen);
    paintDisk(painter, rect, moved, theme.accent, theme.onAccent);
    if (rect.height() < 9) {
        setTextSize(painter, 15, QFont::Bold);
        drawLabel(painter, rect.center() - QPointF(0, 15), QString::number(moved), theme.accentInk);
    }
}

} // namespace puzzlescope::ui
