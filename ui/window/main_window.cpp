#include "ui/window/main_window.h"

#include "ui/files/file_chooser.h"
#include "ui/kit/icons.h"
#include "ui/kit/wording.h"
#include "ui/panels/controls/panel_deck.h"
#include "ui/panels/controls/setup_panel.h"
#include "ui/panels/controls/stage_card.h"
#include "ui/panels/controls/transport.h"
#include "ui/window/file_menus.h"
#include "ui/window/header.h"
#include "ui/window/key_router.h"
#include "ui/window/menus.h"
#include "ui/window/presenter.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QVBoxLayout>

namespace puzzlescope::ui {

MainWindow::MainWindow(Clock& clock) : m_session(m_modes.sources(), clock)
{
    setWindowIcon(applicationIcon());
    auto* const actions = new RunActions(m_session, this);
    m_header = new Header(m_session, m_modes);
    m_setupColumn = new QScrollArea;
    m_setupColumn->setWidgetResizable(true);
    m_setupColumn->setFrameShape(QFrame::NoFrame);
    m_setupColumn->setFocusPolicy(Qt::NoFocus);
    m_setupColumn->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_setupColumn->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 25);
    m_stageCard = new StageCard(m_session, *actions);
    m_panels = new PanelDeck(m_session, *actions);
    auto* const transport = new Transport(m_session, *actions);
    m_presenter =
        new Presenter(*this, m_session, *actions, *m_panels, {menuBar(), m_header, m_setupColumn, transport});
    m_exportAction = (new FileMenus(*this))->exportAction();
    m_presenter->fill((new Menus(*this, *actions, *m_setupColumn))->viewMenu());

    m_splitter = new QSplitter;
    m_splitter->setObjectName("splitter");
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(8);
    m_splitter->addWidget(m_stageCard);
    m_splitter->addWidget(m_panels);
    auto* const middle = new QHBoxLayout;
    middle->setSpacing(2);
    middle->addWidget(m_setupColumn);
    middle->addWidget(m_splitter, 1);
    setCentralWidget(new QWidget);
    auto* const column = new QVBoxLayout(centralWidget());
    column->setSpacing(8);
    column->addWidget(m_header);
    column->addLayout(middle, 1);
    column->addWidget(transport);
    column->addWidget(m_presenter->footer());

    connect(&m_saver, &FileSaver::failed, this,
            [this](const Message& cause) { reportFailedSave(*this, translated(cause)); });
    // Deleting the stage hands its focus on, perhaps to the tabs, where the arrows would not step.
    connect(&m_session.run(), &CurrentRun::viewsExpiring, this,
            [this] { m_tabsKeepFocus = m_header->isAncestorOf(focusWidget()); });
    connect(&m_session.run(), &CurrentRun::viewsWanted, this, &MainWindow::showStage);
    connect(&m_session, &Session::opened, this, [this] { m_stageCard->stage()->setFocus(); });
    connect(m_panels, &PanelDeck::arranged, this, &MainWindow::shareWidth);
    connect(m_presenter, &Presenter::changed, this, &MainWindow::suitPresenter);
    connect(m_splitter, &QSplitter::splitterMoved, this,
            [this] { setPanelShare(1 - static_cast<double>(m_stageCard->width()) / m_splitter->width()); });
    new KeyRouter(*this, [this](bool byEnter) {
        if (!byEnter || !m_session.setups().mistake())
            m_stageCard->stage()->setFocus();
    });
    showStage();
    suitPresenter();
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

MainWindow::~MainWindow()
{
    // The widgets refer to the session, which as a member would otherwise go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    m_saver.finish();
    delete m_presenter;
    delete takeCentralWidget();
}

void MainWindow::showForms()
{
    Setups& setups = m_session.setups();
    if (!m_setupPanel) {
        m_setupPanel = new SetupPanel(setups, findPuzzleUi(setups.puzzle()).makeForm(setups));
        m_setupColumn->setWidget(m_setupPanel);
    }
    m_setupPanel->setModeForm(mode().makeForm(setups));
}

void MainWindow::showStage()
{
    showForms();
    const auto [stage, card] = mode().makeViews(m_session, m_exportAction);
    m_stageCard->setStage(stage);
    m_modeCard = card;
    if (card) {
        m_splitter->addWidget(card);
        card->show();
    }
    shareWidth();
    if (!m_tabsKeepFocus)
        stage->setFocus();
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
    const int total = width() - (m_setupColumn->isHidden() ? 0 : m_setupColumn->width());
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
    m_session.run().playback().pause();
    // A save that fails at the last moment must still be heard of.
    m_saver.finish();
    event->setAccepted(!isReportingFailedSave(*this));
}

} // namespace puzzlescope::ui
