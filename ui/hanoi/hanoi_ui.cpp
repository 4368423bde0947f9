#include "ui/hanoi/counter_panel.h"
#include "ui/hanoi/hanoi_form.h"
#include "ui/hanoi/recursion_panel.h"
#include "ui/hanoi/state_graph_panel.h"
#include "ui/hanoi/towers_display.h"
#include "ui/hanoi/towers_stage.h"
#include "ui/views/registry.h"

namespace puzzlescope::ui {

PuzzleUi hanoiUi()
{
    return {
        "hanoi",
        make<TowersStage, Stage>,
        makeForm<HanoiForm>,
        {{"recursion", Panel::tr("Recursion tree"), Panel::tr("Tree"), paintRecursion, make<RecursionPanel>},
         {"counter", Panel::tr("Binary counter"), Panel::tr("Bits"), paintCounter},
         {"states", Panel::tr("State graph"), Panel::tr("Graph"), paintStateGraph, make<StateGraphPanel>}},
        paintTowersThumbnail,
        {},
        &towersDisplay()};
}

} // namespace puzzlescope::ui
