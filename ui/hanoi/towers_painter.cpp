#include "ui/hanoi/towers_painter.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace puzzlescope::ui {

using hanoi::Disk;
using hanoi::HanoiMoment;
using hanoi::Peg;

namespace {

/// How far a flying disk rises once it is clear of its peg.
constexpr double flightBend = 14;

void paintPegs(QPainter& painter, const TowersGeometry& geometry, const hanoi::Setup& setup,
               const Theme& theme)
{
    const double thickness = geometry.thickness();
    for (Peg peg = 0; peg < setup.pegs(); ++peg) {
        const double x = geometry.pegX(peg);
        fillRounded(painter,
                    {QPointF(x - thickness / 2, geometry.pegTop()),
                     QPointF(x + thickness / 2, geometry.floor() + thickness)},
                    thickness / 2, theme.edge);
        const double y = geometry.floor() + thickness + geometry.textSize() * 0.8;
        setTextSize(painter, geometry.textSize(), QFont::DemiBold);
        drawLabel(painter, {x, y}, QString::fromStdString(setup.name(peg)), theme.text);

        const bool isStart = setup.start.isTower() && setup.start.pegOf(1) == peg;
        const bool isGoal = setup.goal.isTower() && setup.goal.pegOf(1) == peg;
        if (isStart || isGoal) {
            setTextSize(painter, geometry.noteSize());
            drawLabel(painter, {x, y + (geometry.textSize() + geometry.noteSize()) * 0.55},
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
    const TowersGeometry geometry(area, position.pegs(), position.disks());
    const double line = std::max(1.0, geometry.pitch() * 0.05);
    painter.fillRect(QRectF(geometry.box().left(), geometry.floor(), geometry.box().width(), line),
                     theme.muted);
    for (Peg peg = 0; peg < position.pegs(); ++peg)
        painter.fillRect(QRectF(geometry.pegX(peg) - line / 2, geometry.pegTop(), line,
                                geometry.floor() - geometry.pegTop()),
                         theme.edge);
    for (Disk disk = 1; disk <= position.disks(); ++disk) {
        const QRectF rect = geometry.diskRect(disk, position);
        const QColor colour = diskColour(disk, position.disks(), theme);
        // A search tree draws small disks by the hundred, and rounding would hardly show.
        if (rect.height() < 9)
            painter.fillRect(rect, colour);
        else if (rect.height() < theme.smallestText * 0.9)
            fillRounded(painter, rect, rect.height() * 0.36, colour);
        else
            paintDisk(painter, rect, disk, colour, theme.surface, theme.smallestText);
    }
}

/// Arrows between the pegs' names show where a disk may go.
void paintRules(QPainter& painter, const TowersGeometry& geometry, const hanoi::Setup& setup,
                const Theme& theme)
{
    const QPen pen(theme.muted, std::max(1.5, geometry.textSize() * 0.07));
    const double y = geometry.floor() + geometry.thickness() + geometry.textSize() * 0.8;
    for (Peg peg = 0; peg + 1 < setup.pegs() && setup.rules != hanoi::Rules::Classic; ++peg) {
        const QPointF left(geometry.pegX(peg) + geometry.pitch() * 0.3, y);
        const QPointF right(geometry.pegX(peg + 1) - geometry.pitch() * 0.3, y);
        drawArrow(painter, between(left, right, setup.rules == hanoi::Rules::Adjacent ? 0.5 : 0), right, pen);
        if (setup.rules == hanoi::Rules::Adjacent)
            drawArrow(painter, between(left, right, 0.5), left, pen);
    }
}

/// Returns a disk's way up its peg, across with rounded corners, and down.
QPainterPath flightPath(const TowersGeometry& geometry, QPointF from, QPointF to)
{
    const double clear = geometry.pegTop() - geometry.diskHeight() * 0.5;
    const double top = clear - flightBend;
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

TowersGeometry::TowersGeometry(const QRectF& area, int pegs, int disks, const Theme& theme)
    : m_pegs(pegs), m_disks(disks), m_pitch(std::min(area.width() / pegs, area.height())),
      m_textSize(theme.legible(std::clamp(m_pitch * 0.13, 16.0, 40.0))),
      m_noteSize(theme.legible(m_textSize * 0.55))
{
    const double below = thickness() + m_textSize * 1.4 + m_noteSize * 1.25;
    // A thin disk carries its number above it.
    const double margin = flightBend + (disks > 16 ? theme.smallestText * 1.4 : 4);
    const double room = area.height() - below - margin;
    // Disks grow until the smallest is nearly round, and the pegs take the rest of the height.
    m_diskHeight = std::min(room / (disks + 1.4), m_pitch * 0.38);
    m_headroom = std::min(room - m_diskHeight * (disks + 1), m_pitch * 1.2);
    centreIn(area, m_diskHeight + margin, below);
}

TowersGeometry::TowersGeometry(const QRectF& area, int pegs, int disks)
    : m_pegs(pegs), m_disks(disks), m_pitch(std::min(area.width() / pegs, area.height())),
      m_diskHeight(std::min(area.height() * 0.92 / (disks + 0.5), m_pitch * 0.45)),
      m_headroom(m_diskHeight / 2)
{
    centreIn(area, 0, m_pitch * 0.05);
}

void TowersGeometry::centreIn(const QRectF& area, double above, double below)
{
    m_box = QRectF(0, 0, m_pitch * m_pegs, above + m_headroom + m_diskHeight * m_disks + below);
    m_box.moveCenter(area.center());
    m_floor = m_box.bottom() - below;
}

Peg TowersGeometry::pegNear(double x) const
{
    return std::clamp(static_cast<int>((x - m_box.left()) / m_pitch), 0, m_pegs - 1);
}

QRectF TowersGeometry::diskRect(Disk disk, Peg peg, int level) const
{
    const double narrowest = m_disks > 10 ? 0.18 : m_disks > 6 ? 0.32 : 0.42;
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

void paintDisk(QPainter& painter, const QRectF& rect, Disk disk, const QColor& colour, const QColor& ink,
               double smallestText)
{
    fillRounded(painter, rect, std::min(rect.height(), rect.width()) * 0.36, colour);
    if (rect.height() < 9)
        return;
    setTextSize(painter,
                std::max(std::min(rect.height() * 0.62, rect.width() * 0.8),
                         std::min(smallestText, rect.height() / 0.9)),
                QFont::Bold);
    drawLabel(painter, rect.center(), QString::number(disk), ink);
}

TowerAreas::TowerAreas(const QRectF& area, const hanoi::Setup& setup, const Theme& theme) : towers(area)
{
    if (setup.goal.isTower())
        return;
    const double legible = theme.smallestText * 1.1 * (setup.disks() + 0.5);
    const double height = std::min(std::max(legible, area.height() * 0.24), area.height() * 0.36);
    goal = QRectF(0, area.bottom() - height, area.width() * 0.55, height);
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
                 const std::optional<HeldPiece>& held)
{
    const auto& before = dynamic_cast<const HanoiMoment&>(*frame.before);
    const auto& after = dynamic_cast<const HanoiMoment&>(*frame.after);
    const hanoi::Setup& setup = *after.setup;
    const TowerAreas areas(area, setup, theme);
    if (!areas.goal.isNull()) {
        paintSmall(painter, areas.goal, setup.goal, theme);
        setTextSize(painter, theme.legible(std::min(area.width() / 40, 22.0)));
        drawLabel(painter, {areas.goal.left() - area.width() * 0.1, areas.goal.center().y()},
                  QCoreApplication::translate("Towers", "Goal"), theme.muted);
    }
    const TowersGeometry geometry(areas.towers, setup.pegs(), setup.disks(), theme);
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
        paintDisk(painter, rect, disk, diskColour(disk, setup.disks(), theme), theme.surface,
                  theme.smallestText);
    }
    if (moved == 0)
        return;

    QRectF rect = geometry.diskRect(moved, after.position);
    if (held) {
        rect.moveCenter(held->centre);
        return paintDisk(painter, rect, moved, theme.accent, theme.onAccent, theme.smallestText);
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
    paintDisk(painter, rect, moved, theme.accent, theme.onAccent, theme.smallestText);
    if (rect.height() < 9) {
        setTextSize(painter, theme.legible(15), QFont::Bold);
        drawLabel(painter, rect.center() - QPointF(0, theme.legible(15)), QString::number(moved),
                  theme.accentInk);
    }
}

} // namespace puzzlescope::ui
