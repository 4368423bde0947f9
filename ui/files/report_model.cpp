#include "ui/files/report_model.h"

#include "core/base/file_names.h"
#include "ui/kit/theme.h"
#include "ui/kit/wording.h"

#include <QDir>

namespace puzzlescope::ui {

void ReportModel::restart(const QString& folder)
{
    beginResetModel();
    m_folder = folder;
    m_reports.clear();
    endResetModel();
}

void ReportModel::add(Report report)
{
    beginInsertRows({}, rowCount(), rowCount());
    m_reports.push_back(std::move(report));
    endInsertRows();
}

std::optional<Step> ReportModel::moveAt(const QModelIndex& index) const
{
    const Report& report = m_reports[index.row()];
    const auto own = index.column() == Wasted      ? report.firstWasted
                     : index.column() == Departure ? report.firstDeparture
                                                   : std::nullopt;
    for (const auto& move : {own, report.firstIllegal(), report.firstWasted, report.firstDeparture}) {
        if (move)
            return move;
    }
    return std::nullopt;
}

QString ReportModel::textOf(const Report& report, int column) const
{
    const auto number = [](std::optional<Step> value) { return value ? groupedDigits(*value) : QString(); };
    switch (column) {
    case File:
        return QString::fromStdString(shownPath(QDir(m_folder).relativeFilePath(report.file)));
    case VerdictColumn:
        return QStringList{tr("solved"), tr("incomplete"), tr("illegal"),
                           tr("unreadable")}[static_cast<int>(report.verdict)];
    case Length:
        return report.verdict == Verdict::Unreadable ? QString() : number(report.length);
    case Optimum:
        return number(report.optimalLength);
    case Illegal:
        return number(report.firstIllegal());
    case Wasted:
        return number(report.firstWasted);
    case Departure:
        return number(report.firstDeparture);
    default:
        return translated(sentences(report.reason, report.reading));
    }
}

QVariant ReportModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Report& report = m_reports[index.row()];
    if (role == Qt::DisplayRole)
        return textOf(report, index.column());
    if (role == Qt::ToolTipRole && (index.column() == File || index.column() == Reason))
        return plainTooltip(textOf(report, index.column()));
    if (role == Qt::TextAlignmentRole && index.column() >= Length && index.column() <= Departure)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    const Theme& theme = Theme::current();
    if (role == Qt::ForegroundRole && index.column() == VerdictColumn)
        return report.verdict == Verdict::Solved       ? theme.success
               : report.verdict == Verdict::Incomplete ? theme.accentInk
                                                       : theme.danger;
    return {};
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("File"),       tr("Verdict"),   tr("Moves"),      tr("Fewest"),
                       tr("Illegal at"), tr("Wasted at"), tr("Departs at"), tr("Why")}
        .value(section);
}

} // namespace puzzlescope::ui
