#include "ui/shell/main_window.h"

#include "ui/registry.h"
#include "ui/shell/documents.h"
#include "ui/shell/header.h"
#include "ui/shell/icons.h"
#include "ui/shell/key_router.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/panel_deck.h"
#include "ui/shell/setup_panel.h"
#include "ui/shell/stage_card.h"
#include "ui/shell/transport.h"
#include "ui/shell/wording.h"
#include "ui/teach/play_card.h"
#include "ui/teach/play_stage.h"
#include "ui/teach/predict_card.h"
#include "ui/teach/presenter.h"
#include "ui/teach/race_stage.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QVBoxLayout>

namespace puzzlescope::ui {

MainWindow::MainWindow()
{
    setWindowIcon(applicationIcon());
    auto* const actions = new RunActions(m_workbench, this);
    m_header = new Header(m_workbench);
    m_setup = new QScrollArea;
    m_setup->setWidgetResizable(true);
    m_setup->setFrameShape(QFrame::NoFrame);
    m_setup->setFocusPolicy(Qt::NoFocus);
    m_setup->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_setup->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 25);
    m_stageCard = new StageCard(m_workbench, *actions);
    m_panels = new PanelDeck(m_workbench, *actions);
    m_documents = new Documents(m_workbench, *this);
    auto* const transport = new Transport(m_workbench, *actions);
    m_presenter =
        new Presenter(*this, m_workbench, *actions, *m_panels, {menuBar(), m_header, m_setup, transport});
    m_menus = new Menus(*this, m_workbench, *m_documents, *actions, *m_panels, *m_setup);
    m_presenter->fill(m_menus->viewMenu());

    m_splitter = new QSplitter;
    m_splitter->setObjectName("splitter");
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(8);
    m_splitter->addWidget(m_stageCard);
    m_splitter->addWidget(m_panels);
    auto* const middle = new QHBoxLayout;
    middle->setSpacing(2);
    middle->addWidget(m_setup);
    middle->addWidget(m_splitter, 1);
    setCentralWidget(new QWidget);
    auto* const column = new QVBoxLayout(centralWidget());
    column->setSpacing(8);
    column->addWidget(m_header);
    column->addLayout(middle, 1);
    column->addWidget(transport);
    column->addWidget(m_presenter->footer());

    NoticeBar* const notice = m_stageCard->notice();
    connect(m_menus, &Menus::remarked, notice, &NoticeBar::remark);
    connect(m_documents, &Documents::remarked, notice, &NoticeBar::remark);
    connect(transport, &Transport::remarked, notice, &NoticeBar::remark);
    connect(&m_workbench, &Workbench::puzzleChanged, this, &MainWindow::showPuzzle);
    connect(&m_workbench, &Workbench::modeChanged, this, &MainWindow::showStage);
    connect(m_panels, &PanelDeck::arranged, this, &MainWindow::shareWidth);
    connect(m_presenter, &Presenter::changed, this, &MainWindow::suitPresenter);
    connect(m_splitter, &QSplitter::splitterMoved, this,
            [this] { setPanelShare(1 - static_cast<double>(m_stageCard->width()) / m_splitter->width()); });
    new KeyRouter(*this, [this](bool byEnter) {
        if (!byEnter || !m_workbench.mistake())
            m_stageCard->stage()->setFocus();
    });
    showPuzzle();
    suitPresenter();
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

MainWindow::~MainWindow()
{
    // The widgets refer to the workbench, which as a member would otherwise go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_presenter;
    delete takeCentralWidget();
}

void MainWindow::showPuzzle()
{
    const Puzzle& puzzle = m_workbench.puzzle();
    setWindowTitle(tr("%1 – Puzzlescope").arg(translated(puzzle.title)));
    // The old form must not report a half-typed entry to the new puzzle as it loses the focus.
    if (QWidget* const field = focusWidget(); field && m_setup->isAncestorOf(field))
        field->blockSignals(true);
    showStage();
    auto* const setup = new SetupPanel(m_workbench, findPuzzleUi(puzzle).makeForm(m_workbench));
    setup->display(m_workbench.settings());
    m_setup->setWidget(setup);
}

void MainWindow::showStage()
{
    // Deleting the stage hands its focus on, perhaps to the tabs, where the arrows would not step.
    const bool tabsKeepFocus = m_header->isAncestorOf(focusWidget());
    const PuzzleUi& parts = findPuzzleUi(m_workbench.puzzle());
    const Mode mode = m_workbench.mode();
    const std::unique_ptr<ModeCard> oldCard(std::exchange(m_modeCard, nullptr));
    if (mode == Mode::Play)
        m_modeCard = new PlayCard(m_workbench, parts.handling->instructions(), m_menus->exportAction());
    else if (mode == Mode::Predict)
        m_modeCard = new PredictCard(m_workbench);

    if (m_modeCard)
        m_stageCard->setStage(new PlayStage(m_workbench, *parts.handling, *m_modeCard));
    else if (mode == Mode::Race)
        m_stageCard->setStage(new RaceStage(m_workbench, *parts.handling, m_menus->exportAction()));
    else
        m_stageCard->setStage(parts.makeStage(m_workbench));
    if (oldCard)
        oldCard->setParent(nullptr);
    if (m_modeCard) {
        m_splitter->addWidget(m_modeCard);
        m_modeCard->show();
    }
    shareWidth();
    if (!tabsKeepFocus)
        m_stageCard->stage()->setFocus();
}

void MainWindow::suitPresenter()
{
    const bool presenting = m_presenter->isPresenting();
    centralWidget()->layout()->setContentsMargins(8, presenting ? 8 : 0, 8, 8);
    m_stageCard->setTextScale(m_presenter->textScale());
    if (presenting)
        m_stageCard->stage()->setFocus();
    shareWidth();
}

void MainWindow::setPanelShare(double share)
{
    m_panelShare = std::clamp(share, 0.1, 0.8);
}

void MainWindow::shareWidth()
{
    const int total = width() - (m_setup->isHidden() ? 0 : m_setup->width());
    const bool presenting = m_presenter->isPresenting();
    const int side = presenting                 ? total * 33 / 100
                     : m_panels->columns() == 2 ? total * 45 / 100
                     : m_panelShare             ? qRound(total * *m_panelShare)
                                                : std::clamp(total * 30 / 100, 300, 460);
    m_splitter->setSizes({total - side, side, side});
    const double scale =
        presenting ? std::clamp(side / 330.0, 1.0, 1.6) * std::min(m_presenter->textScale(), 1.3) : 1;
    magnifyText(*m_panels, scale);
    if (m_modeCard)
        magnifyText(*m_modeCard, scale);
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    shareWidth();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_workbench.playback().pause();
    QMainWindow::closeEvent(event);
}

} // namespace puzzlescope::ui
