#include "ui/modes/standings_model.h"

#include "core/io/output_file.h"
#include "core/run/limits.h"
#include "core/teach/comparison.h"
#include "ui/kit/wording.h"

#include <QLocale>

namespace puzzlescope::ui {

void StandingsModel::show(std::vector<RaceMoment::Lane> lanes)
{
    if (lanes.size() == m_lanes.size()) {
        m_lanes = std::move(lanes);
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    } else {
        beginResetModel();
        m_lanes = std::move(lanes);
        endResetModel();
    }
}

QVariant StandingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section <= Ending ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Algorithm"), tr("Outcome"),       tr("Length"), tr("Optimal"), tr("Steps"),
                       tr("Expanded"),  tr("Peak frontier"), tr("Memory"), tr("Time")}
        .value(section);
}

QVariant StandingsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RaceMoment::Lane& lane = m_lanes[index.row()];
    if (role == Qt::ToolTipRole)
        return plainTooltip(translated(sentences(message("Race", "%1.").arg(lane.title),
                                                 lane.result ? lane.result->reason : lane.objection)));
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    return role == Qt::DisplayRole ? text(lane, static_cast<Column>(index.column())) : QVariant();
}

QString StandingsModel::optimality(const Result& result) const
{
    // Another racer can settle what this one does not promise.
    bool isOptimal = result.optimal;
    for (const RaceMoment::Lane& rival : m_lanes) {
        if (!rival.result || rival.result->outcome != Outcome::Solved)
            continue;
        if (rival.result->moveCount < result.moveCount)
            return tr("no");
        isOptimal = isOptimal || rival.result->optimal;
    }
    return isOptimal ? tr("yes") : QStringLiteral("–");
}

QString StandingsModel::text(const RaceMoment::Lane& lane, Column column) const
{
    if (column == Racer)
        return translated(lane.title);
    if (!lane.moment)
        return column == Ending ? tr("can't run") : QString();
    if (!lane.result)
        return column == Ending  ? tr("running")
               : column == Steps ? groupedDigits(lane.moment->place.step)
                                 : QString();

    const Result& result = *lane.result;
    const bool solved = result.outcome == Outcome::Solved;
    const QString none = QStringLiteral("–");
    const auto number = [&](std::optional<std::uint64_t> value) {
        return value ? groupedDigits(*value) : none;
    };
    switch (column) {
    case Ending:
        return QStringList{tr("solved"), tr("unsolvable"), tr("stuck"),
                           tr("limit")}[static_cast<int>(result.outcome)];
    case Length:
        return solved ? groupedDigits(result.moveCount) : none;
    case Optimal:
        return solved ? optimality(result) : none;
    case Steps:
        return groupedDigits(lane.moment->place.step);
    case Expanded:
        return number(result.stats.expanded);
    case PeakFrontier:
        return number(result.stats.maxFrontier);
    case Memory:
        return result.stats.bytes
                   ? QString::fromStdString(byteSizeText(static_cast<double>(*result.stats.bytes)))
                   : none;
    default:
        return tr("%1 ms").arg(
            QLocale().toString(result.stats.seconds * 1000, 'f', result.stats.seconds < 0.1 ? 2 : 0));
    }
}

std::string standingsCsv(const RaceMoment& moment)
{
    std::vector<Standing> standings;
    for (const RaceMoment::Lane& lane : moment.lanes) {
        if (lane.problem)
            standings.push_back(
                {lane.racer, lane.problem,
                 lane.result.value_or(limitResult(verbatim("It was still running."), {moment.place.step}))});
    }
    std::string text;
    TextBuffer buffer([&](std::string_view block) { text += block; });
    writeComparisonCsv(standings, true, buffer);
    buffer.flush();
    return text;
}

} // namespace puzzlescope::ui
