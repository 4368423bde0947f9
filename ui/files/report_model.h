#pragma once

#include "core/check/checker.h"

#include <QAbstractTableModel>

namespace puzzlescope::ui {

/// A row of marks for each log.
class ReportModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { File, VerdictColumn, Length, Optimum, Illegal, Wasted, Departure, Reason, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// File names are shown relative to `folder`.
    void restart(const QString& folder);
    void add(Report report);
    const std::vector<Report>& reports() const { return m_reports; }
    /// The move that a cell speaks of or, for the other cells, the first that went wrong.
    std::optional<Step> moveAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_reports.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const Report& report, int column) const;

    QString m_folder;
    std::vector<Report> m_reports;
};

} // namespace puzzlescope::ui
