#pragma once

#include "core/teach/comparison.h"
#include "core/teach/race.h"

#include <QAbstractTableModel>

namespace puzzlescope::ui {

/// The table of a race, as it stands at one moment. It has the columns that its racers can fill, with the
/// name first and the least important last.
class StandingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;
    void show(const std::vector<Lane>& lanes);

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_tips.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    struct Column {
        QString title;
        QStringList cells;
    };
    /// `withCosts` adds the time and the memory, which differ from one machine to the next.
    static std::vector<Column> columnsOf(const std::vector<Lane>& lanes, bool withCosts);

private:
    static QString outcomeOf(const Lane& lane);
    static QString verdictOn(Step cost, const BestAnswer& best);

    std::vector<Column> m_columns;
    QStringList m_tips;
};

/// Returns a race's table as CSV. A racer that is still running counts as stopped at this step.
std::string standingsCsv(const Moment& moment);

} // namespace puzzlescope::ui
