#include "ui/tiles/audit_example.h"

#include "core/base/text.h"
#include "ui/kit/wording.h"
#include "ui/tiles/tiles_painter.h"

namespace puzzlescope::ui {
namespace {

/// An overestimate by a hair must not be rounded away.
std::string exactMoves(tiles::Cost cost)
{
    return decimalText(static_cast<double>(cost) / tiles::oneMove, 4);
}

AuditExample againstTheTruth(const tiles::Audit::Witness& witness)
{
    const auto truth = static_cast<tiles::Cost>(witness.distance) * tiles::oneMove;
    if (witness.h <= truth)
        return {witness, message("Audit", "h is not too high on this board."), false};
    return {witness,
            message("Audit", "Too high by %1, so it is not admissible.").arg(exactMoves(witness.h - truth))};
}

} // namespace

std::optional<AuditExample> exampleOf(const tiles::Audit& audit, const tiles::Board& start)
{
    std::vector<AuditExample> faults;
    if (audit.counterexample)
        faults.push_back(againstTheTruth(*audit.counterexample));
    if (audit.detour)
        faults.push_back(
            {audit.detour->start,
             (audit.costs.vary() ? message("Audit", "From here A* pays %1, which is not cheapest.")
                                 : message("Audit", "From here A* takes %1 moves, which is not shortest."))
                 .arg(audit.detour->cost)});
    if (audit.fall) {
        const auto& [from, to] = *audit.fall;
        faults.push_back({from, message("Audit", "Sliding %1 lowers h to %2, so h is not consistent.")
                                    .arg(std::to_string(from.board[to.board.blank()]))
                                    .arg(exactMoves(to.h))});
    }
    for (const AuditExample& fault : faults) {
        if (fault.witness.board == start)
            return fault;
    }
    for (const tiles::Audit::Dot& dot : audit.dots) {
        if (dot.example.board == start)
            return againstTheTruth(dot.example);
    }
    return faults.empty() ? std::nullopt : std::optional(faults.front());
}

double paintAuditExample(QPainter& painter, const QRectF& area, const AuditExample& example,
                         const PanelView& view, double textSize)
{
    const Theme& theme = view.theme;
    const tiles::Board& board = example.witness.board;
    const double padding = textSize * 0.4;
    const double side = std::min(textSize * 1.55 * board.size().rows, area.height() * 0.3);
    const QRectF card(area.topLeft(), QSizeF(area.width(), side + 2 * padding));
    const QColor tone = example.isFault ? theme.danger : theme.success;
    fillRounded(painter, card, 8, mixed(theme.surface, tone, 0.08));
    const QRectF thumbnail(card.topLeft() + QPointF(padding, padding), QSizeF(side, side));
    paintTilesThumbnail(painter, thumbnail, view.moment, board.tiles(), theme);

    const QRectF figures(thumbnail.topRight() + QPointF(textSize, 0),
                         QPointF(card.right() - padding, card.center().y()));
    drawFittedText(painter, figures, Qt::AlignVCenter,
                   translated(message("Audit", "h = %1, true distance = %2")
                                  .arg(exactMoves(example.witness.h))
                                  .arg(example.witness.distance)),
                   textSize * 1.2, theme.text, QFont::DemiBold);
    drawFittedText(painter, figures.translated(0, figures.height()).adjusted(0, -padding / 2, 0, padding),
                   Qt::AlignVCenter, translated(example.verdict), textSize * 1.1, tone);
    return card.height();
}

} // namespace puzzlescope::ui
