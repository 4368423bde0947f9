#include "ui/modes/race_stage.h"

#include "ui/modes/race_plot.h"
#include "ui/pictures/race_painter.h"

#include <QAction>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace puzzlescope::ui {

RaceStage::RaceStage(CurrentRun& run, const PuzzleDisplay& display, QAction* exportTable)
    : Stage(run), m_display(display), m_table(new QTableView(this)), m_plot(new RacePlot(run))
{
    setAccessibleName(tr("Race"));
    m_plot->setParent(this);
    auto* const button = new QPushButton(tr("Save the table…"), this);
    button->setObjectName("exportTable");
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, exportTable, &QAction::trigger);
    m_export = button;

    m_table->setObjectName("standings");
    m_table->setAccessibleName(tr("Standings"));
    m_table->setModel(&m_standings);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(StandingsModel::Racer, QHeaderView::Stretch);

    connect(&m_standings, &QAbstractItemModel::modelReset, this, &RaceStage::arrange);
    connect(&run.timeline(), &Timeline::momentChanged, this, &RaceStage::showStandings);
    showStandings();
}

void RaceStage::showStandings()
{
    m_standings.show(dynamic_cast<const RaceMoment&>(*run().timeline().moment()).lanes);
}

void RaceStage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void RaceStage::arrange()
{
    QFont sized = font();
    sized.setPixelSize(std::clamp(width() / 62, 12, 22));
    m_table->setFont(sized);
    // A styled header takes its font only from a style sheet.
    m_table->horizontalHeader()->setStyleSheet(QStringLiteral("font-size: %1px").arg(sized.pixelSize()));
    m_plot->setFont(sized);
    m_export->setVisible(!window()->isFullScreen());
    const int row = QFontMetrics(sized).height() + 8;
    m_table->verticalHeader()->setMinimumSectionSize(row);
    m_table->verticalHeader()->setDefaultSectionSize(row);
    const int table = row * (m_standings.rowCount() + 1) + 8;
    m_table->setGeometry(4, height() - table - 3, width() - 8, table);

    const int above = height() - table - 10;
    const int plot = std::max(210, width() * 27 / 100);
    const QSize button = m_export->sizeHint();
    m_export->setGeometry({QPoint(width() - button.width() - 10, above - button.height()), button});
    m_plot->setGeometry(width() - plot - 3, 8, plot, above - button.height() - 14);
    m_lanes = QRectF(4, 4, width() - plot - 16, above - 4);
    update();
}

void RaceStage::paintFrame(QPainter& painter, const Theme& theme)
{
    paintLanes(painter, m_lanes, frame(), m_display, theme);
}

} // namespace puzzlescope::ui
