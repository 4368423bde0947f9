#pragma once

#include "ui/export/standings_model.h"
#include "ui/views/puzzle_ui.h"
#include "ui/views/stage.h"

class QCheckBox;
class QTableView;

namespace puzzlescope::ui {

/// The racers side by side, with their plot and their table.
class RaceStage : public Stage {
    Q_OBJECT

public:
    RaceStage(CurrentRun& run, const PuzzleUi& puzzleUi, QAction* exportTable);
    QSize minimumSizeHint() const override { return {400, 300}; }
    std::string panelInPlace() const override;
    void showInPlace(const std::string& panel) override;

protected:
    void paintFrame(QPainter& painter, const Theme& theme) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showStandings();
    bool hasContours() const;
    void arrange();
    int textSize() const;
    /// Sizes the table's columns and rows for that width. Returns the height that it then needs.
    int fitTable(int width);

    const PuzzleUi& m_puzzleUi;
    StandingsModel m_standings;
    QTableView* m_table;
    QWidget* m_plot;
    QWidget* m_export;
    QCheckBox* m_contours;
    QRectF m_lanes;
    int m_textSize = 0;
    /// Columns only widen during a race, so that its figures stand still.
    std::vector<int> m_columnWidths;
};

} // namespace puzzlescope::ui
