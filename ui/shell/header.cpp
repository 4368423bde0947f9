#include "ui/shell/header.h"

#include "core/run/registry.h"
#include "ui/shell/wording.h"

#include <QHBoxLayout>
#include <QTabBar>

namespace puzzlescope::ui {

QStringList modeTitles()
{
    return {Header::tr("Watch"), Header::tr("Play"), Header::tr("Predict"), Header::tr("Race")};
}

Header::Header(Workbench& workbench)
{
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    QStringList titles;
    for (const Puzzle* puzzle : puzzles())
        titles << translated(puzzle->title);
    QTabBar* const puzzleTabs = addTabs("puzzles", tr("Puzzle"), titles);
    row->addStretch();
    QTabBar* const modeTabs = addTabs("modes", tr("Mode"), modeTitles());
    int index = 0;
    for (const QString& tip :
         {tr("Watch an algorithm at work"), tr("Solve it by hand"), tr("Say what the algorithm does next"),
          tr("Run several algorithms side by side")})
        modeTabs->setTabToolTip(index++, tip);

    connect(puzzleTabs, &QTabBar::currentChanged, this,
            [&workbench](int current) { workbench.choosePuzzle(*puzzles()[current]); });
    connect(modeTabs, &QTabBar::currentChanged, this,
            [&workbench](int current) { workbench.setMode(static_cast<Mode>(current)); });
    connect(&workbench, &Workbench::setupChanged, this, [&workbench, puzzleTabs, modeTabs] {
        puzzleTabs->setCurrentIndex(
            static_cast<int>(std::ranges::find(puzzles(), &workbench.puzzle()) - puzzles().begin()));
        modeTabs->setCurrentIndex(static_cast<int>(workbench.mode()));
    });
}

QTabBar* Header::addTabs(const char* name, const QString& accessibleName, const QStringList& titles)
{
    auto* const tabs = new QTabBar;
    tabs->setObjectName(name);
    tabs->setAccessibleName(accessibleName);
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    // A tab bar keeps the sizes that it first works out, so the style sheet has to apply before any tab is
    // added.
    tabs->ensurePolished();
    for (const QString& title : titles)
        tabs->addTab(title);
    layout()->addWidget(tabs);
    return tabs;
}

} // namespace puzzlescope::ui
