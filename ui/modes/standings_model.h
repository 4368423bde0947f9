#pragma once

#include "core/teach/race.h"

#include <QAbstractTableModel>

namespace puzzlescope::ui {

/// The table of a race, as it stands at one moment.
class StandingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Racer, Ending, Length, Optimal, Steps, Expanded, PeakFrontier, Memory, Time, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;
    void show(std::vector<RaceMoment::Lane> lanes);

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_lanes.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(const RaceMoment::Lane& lane, Column column) const;
    QString optimality(const Result& result) const;

    std::vector<RaceMoment::Lane> m_lanes;
};

/// A racer that is still running counts as stopped at this step.
std::string standingsCsv(const RaceMoment& moment);

} // namespace puzzlescope::ui
