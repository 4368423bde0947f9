#pragma once

#include "ui/shell/stage.h"
#include "ui/teach/handling.h"
#include "ui/teach/standings_model.h"

class QTableView;

namespace puzzlescope::ui {

/// The racers side by side, with their plot and their table.
class RaceStage : public Stage {
    Q_OBJECT

public:
    RaceStage(Workbench& workbench, const Handling& handling, QAction* exportTable);
    QSize minimumSizeHint() const override { return {400, 300}; }

protected:
    void paintFrame(QPainter& painter, const Theme& theme) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showStandings();
    void arrange();

    const Handling& m_handling;
    StandingsModel m_standings;
    QTableView* m_table;
    QWidget* m_plot;
    QWidget* m_export;
    QRectF m_lanes;
};

} // namespace puzzlescope::ui
