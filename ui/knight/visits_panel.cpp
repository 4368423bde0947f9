#include "ui/knight/visits_panel.h"

#include "core/knight/algorithms/watched_backtracker.h"
#include "ui/kit/wording.h"
#include "ui/knight/board_geometry.h"

#include <QCoreApplication>

#include <cmath>

namespace puzzlescope::ui {
namespace {

/// Writes a count in at most four characters.
QString shortCount(std::uint64_t count)
{
    if (count < 1000)
        return QString::number(count);
    if (count < 1'000'000)
        return QCoreApplication::translate("Visits", "%1k").arg(count / 1000);
    return count < 1'000'000'000 ? QCoreApplication::translate("Visits", "%1M").arg(count / 1'000'000)
                                 : QCoreApplication::translate("Visits", "%1G").arg(count / 1'000'000'000);
}

} // namespace

void paintVisits(QPainter& painter, const PanelView& view)
{
    const Theme& theme = view.theme;
    const auto& now = dynamic_cast<const knight::KnightMoment&>(view.moment);
    constexpr int maxSquares = knight::WatchedBacktracker::maxCountedSquares;
    if (now.setup->size.cells() > maxSquares)
        return drawNote(
            painter, view.area,
            translated(
                message("Visits", "Visits are counted on boards of up to %1 squares.").arg(maxSquares)),
            theme);
    if (now.visits.empty())
        return;

    const std::uint64_t most = std::ranges::max(now.visits);
    const double footer = view.textSize() * 1.6;
    painter.setPen(theme.muted);
    painter.drawText(view.area, Qt::AlignHCenter | Qt::AlignBottom,
                     translated(countedMessage("Visits", "Up to %1 visit(s) a square").arg(most)));

    // A few squares take nearly all the visits, so the scale is logarithmic.
    const BoardGeometry geometry(view.area.adjusted(4, 2, -4, -footer), now.setup->size);
    const double gap = geometry.pitch() > 8 ? 1 : 0;
    painter.setRenderHint(QPainter::Antialiasing, false);
    setTextSize(painter, geometry.pitch() * 0.36);
    const QColor hottest = theme.ramp(1);
    geometry.forEachVisible(0, [&](knight::Square square) {
        const std::uint64_t visits = now.visits[square];
        const double heat = visits == 0
                                ? 0
                                : 0.15 + 0.85 * std::log(static_cast<double>(visits)) /
                                             std::log(static_cast<double>(std::max<std::uint64_t>(most, 4)));
        const QColor colour = mixed(theme.window, hottest, heat);
        painter.fillRect(geometry.rectOf(square).adjusted(0, 0, -gap, -gap), colour);
        if (visits > 0 && geometry.pitch() >= 24)
            drawLabel(painter, geometry.centreOf(square), shortCount(visits), inkOn(colour));
    });
}

} // namespace puzzlescope::ui
