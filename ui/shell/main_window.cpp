#include "ui/shell/main_window.h"

#include "core/registry.h"
#include "ui/registry.h"
#include "ui/shell/caption.h"
#include "ui/shell/key_router.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/setup_panel.h"
#include "ui/shell/transport.h"
#include "ui/shell/wording.h"

#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>

namespace puzzlescope::ui {

MainWindow::MainWindow()
{
    setWindowIcon(applicationIcon());
    auto* const actions = new RunActions(m_workbench, this);
    m_setup = new QScrollArea;
    m_setup->setWidgetResizable(true);
    m_setup->setFrameShape(QFrame::NoFrame);
    m_setup->setFocusPolicy(Qt::NoFocus);
    m_setup->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_setup->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 25);
    m_panels = new PanelDeck(m_workbench, *actions);
    m_documents = new Documents(m_workbench, *this);
    auto* const menus = new Menus(*this, m_workbench, *m_documents, *actions, *m_panels, *m_setup);
    auto* const transport = new Transport(m_workbench, *actions);

    m_splitter = new QSplitter;
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(8);
    m_splitter->addWidget(makeStageCard());
    m_splitter->addWidget(m_panels);
    auto* const middle = new QHBoxLayout;
    middle->setSpacing(2);
    middle->addWidget(m_setup);
    middle->addWidget(m_splitter, 1);
    setCentralWidget(new QWidget);
    auto* const column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(8, 0, 8, 8);
    column->setSpacing(8);
    column->addLayout(makeHeader(menus->exportAction()));
    column->addLayout(middle, 1);
    column->addWidget(transport);

    connect(menus, &Menus::remarked, m_notice, &NoticeBar::remark);
    connect(m_documents, &Documents::remarked, m_notice, &NoticeBar::remark);
    connect(transport, &Transport::remarked, m_notice, &NoticeBar::remark);
    connect(&m_workbench, &Workbench::puzzleChanged, this, &MainWindow::showPuzzle);
    connect(m_panels, &PanelDeck::columnsChanged, this, &MainWindow::shareWidth);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_widthChosen = true; });
    new KeyRouter(*this, [this](bool byEnter) {
        if (!byEnter || !m_workbench.mistake())
            m_stage->setFocus();
    });
    showPuzzle();
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

MainWindow::~MainWindow()
{
    // The widgets refer to the workbench, which as a member would otherwise go first.
    delete takeCentralWidget();
}

QLayout* MainWindow::makeHeader(QAction* exportAction)
{
    m_puzzles = new QTabBar;
    m_puzzles->setObjectName("puzzles");
    m_puzzles->setDrawBase(false);
    m_puzzles->setUsesScrollButtons(false);
    // A tab bar keeps the sizes that it first works out, so the style sheet has to apply before any tab is
    // added.
    m_puzzles->ensurePolished();
    for (const Puzzle* puzzle : puzzles())
        m_puzzles->addTab(translated(puzzle->title));
    connect(m_puzzles, &QTabBar::currentChanged, this,
            [this](int index) { m_workbench.choosePuzzle(*puzzles()[index]); });

    auto* const exportButton = new QPushButton(exportAction->iconText());
    exportButton->setToolTip(tr("Save or copy the log as text, CSV, JSON or a transcript (Ctrl+E)"));
    exportButton->setFocusPolicy(Qt::TabFocus);
    connect(exportButton, &QPushButton::clicked, exportAction, &QAction::trigger);

    auto* const header = new QHBoxLayout;
    header->addWidget(m_puzzles);
    header->addStretch();
    header->addWidget(exportButton);
    return header;
}

QWidget* MainWindow::makeStageCard()
{
    auto* const card = new Card;
    m_notice = new NoticeBar(m_workbench);
    m_stageColumn = new QVBoxLayout(card);
    m_stageColumn->setContentsMargins(8, 8, 8, 8);
    m_stageColumn->setSpacing(2);
    m_stageColumn->addWidget(m_notice);
    m_stageColumn->addWidget(new Caption(m_workbench.timeline()));
    return card;
}

void MainWindow::showPuzzle()
{
    const Puzzle& puzzle = m_workbench.puzzle();
    const PuzzleUi& parts = findPuzzleUi(puzzle);
    setWindowTitle(tr("%1 – Puzzlescope").arg(translated(puzzle.title)));
    m_puzzles->setCurrentIndex(static_cast<int>(std::ranges::find(puzzles(), &puzzle) - puzzles().begin()));

    // The old form must not report a half-typed entry to the new puzzle as it loses the focus.
    if (QWidget* const field = focusWidget(); field && m_setup->isAncestorOf(field))
        field->blockSignals(true);
    // Deleting the stage hands its focus on, perhaps to the tabs, where the arrows would not step.
    const bool tabsKeepFocus = m_puzzles->hasFocus();
    delete std::exchange(m_stage, parts.makeStage(m_workbench));
    m_stageColumn->insertWidget(1, m_stage, 1);
    // Left to the layout, it would still be hidden when a new window chooses where the focus goes.
    m_stage->show();
    auto* const setup = new SetupPanel(m_workbench, parts.makeForm(m_workbench));
    setup->display(m_workbench.settings());
    m_setup->setWidget(setup);
    if (!tabsKeepFocus)
        m_stage->setFocus();
}

void MainWindow::shareWidth()
{
    const int total = width() - m_setup->width();
    const int panels = m_panels->columns() == 2 ? total * 45 / 100 : std::clamp(total * 30 / 100, 300, 460);
    m_splitter->setSizes({total - panels, panels});
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    if (!m_widthChosen)
        shareWidth();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_workbench.playback().pause();
    QMainWindow::closeEvent(event);
}

} // namespace puzzlescope::ui
