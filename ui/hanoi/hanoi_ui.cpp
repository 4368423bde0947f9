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
    return {"hanoi",
            make<TowersStage>,
            makeForm<HanoiForm>,
            {{"recursion", Panel::tr("Recursion tree"), Panel::tr("Tree"), make<RecursionPanel>, true},
             {"counter", Panel::tr("Binary counter"), Panel::tr("Bits"), make<CounterPanel>},
             {"states", Panel::tr("State graph"), Panel::tr("Graph"), make<StateGraphPanel>, true}},
            paintTowersThumbnail,
            {},
            &towersDisplay()};
}

} // namespace puzzlescope::ui
