#include "ui/hanoi/counter_panel.h"

#include "ui/hanoi/towers_painter.h"
#include "ui/kit/wording.h"

namespace puzzlescope::ui {

void CounterPanel::paint(QPainter& painter, const Theme& theme)
{
    const auto& now = dynamic_cast<const hanoi::HanoiMoment&>(moment());
    const int disks = now.setup->disks();
    const Step counter = now.place.step;
    const int line = fontMetrics().height();
    painter.setPen(theme.text);
    painter.drawText(QRect(0, 0, width(), line + 4), Qt::AlignCenter,
                     tr("Move %1").arg(groupedDigits(counter)));
    painter.setPen(theme.muted);
    painter.drawText(QRect(0, height() - line - 2, width(), line), Qt::AlignCenter,
                     counter == 0 ? tr("One bit for each disk")
                                  : tr("Bit %1 turned on: disk %1 moves").arg(now.move.disk));

    // Each bit has its disk beneath it.
    const int columns = std::min(disks, disks > 24 ? 16 : 8);
    const int rows = (disks + columns - 1) / columns;
    constexpr double cellShape = 1.9;
    QRectF grid =
        fitted(QRectF(rect()).adjusted(4, line + 8, -4, -line - 6), QSizeF(columns, rows * cellShape));
    if (grid.width() > columns * 56)
        grid = fitted(QRectF(grid.center().x() - columns * 28, grid.top(), columns * 56, grid.height()),
                      grid.size());
    const double pitch = grid.width() / columns;
    for (hanoi::Disk disk = 1; disk <= disks; ++disk) {
        const bool isOn = (counter >> (disk - 1) & 1U) != 0;
        const bool isNew = disk == now.move.disk;
        const int row = (disk - 1) / columns;
        const QPointF corner(grid.right() - pitch * ((disk - 1) % columns + 1),
                             grid.bottom() - pitch * cellShape * (row + 1));
        const QRectF bit(corner + QPointF(pitch * 0.06, 0), QSizeF(pitch * 0.88, pitch * 1.05));
        const QRectF tag(bit.left(), bit.bottom() + pitch * 0.16, bit.width(), pitch * 0.55);
        const QColor fill = isNew ? theme.accent : isOn ? diskColour(disk, disks, theme) : theme.wash;
        if (isNew)
            painter.fillRect(
                QRectF(bit.center().x() - pitch * 0.06, bit.bottom() - 1, pitch * 0.12, pitch * 0.2 + 1),
                theme.accent);
        fillRounded(painter, bit, pitch * 0.12, fill);
        setTextSize(painter, pitch * 0.66, QFont::Bold);
        drawLabel(painter, bit.center(), isOn ? QStringLiteral("1") : QStringLiteral("0"),
                  isNew  ? theme.onAccent
                  : isOn ? theme.surface
                         : theme.muted);
        if (isNew)
            fillRounded(painter, tag, tag.height() / 2, theme.accent);
        setTextSize(painter, std::max(8.0, pitch * 0.36));
        drawLabel(painter, tag.center(), QString::number(disk), isNew ? theme.onAccent : theme.muted);
    }
}

} // namespace puzzlescope::ui
