#pragma once

#include "ui/views/panel.h"

class QScrollBar;

namespace puzzlescope::ui {

class RowList;

PaintPanel gatherMoves(const Problem& problem, Track& track, const Settings& choices,
                       ProgressMonitor& monitor);

/// The list of moves or steps. Views count rows in an int, so the model holds only the rows on
/// screen, and a scroll bar of its own spans the run.
class MovesPanel : public Panel {
    Q_OBJECT

public:
    explicit MovesPanel(CurrentRun& run);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Step pageRows() const;
    Step lastTop() const;
    void scrollTo(Step top);
    void scrollBy(std::int64_t rows);
    void showPage();

    RowList* m_list;
    QScrollBar* m_scrollBar;
    /// The number of the first row wanted, and of the first row in the model.
    Step m_top = 1;
    Step m_shownTop = 1;
    Step m_followed = 0;
    MoveBatch m_batch;
    bool m_waiting = false;
};

} // namespace puzzlescope::ui
