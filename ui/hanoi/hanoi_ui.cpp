#include "ui/hanoi/counter_panel.h"
#include "ui/hanoi/hanoi_form.h"
#include "ui/hanoi/recursion_panel.h"
#include "ui/hanoi/state_graph_panel.h"
#include "ui/hanoi/towers_handling.h"
#include "ui/hanoi/towers_stage.h"
#include "ui/registry.h"

namespace puzzlescope::ui {

PuzzleUi hanoiUi()
{
    return {"hanoi",
            make<TowersStage>,
            make<HanoiForm>,
            {{"recursion", Panel::tr("Recursion tree"), Panel::tr("Tree"), make<RecursionPanel>, true},
             {"counter", Panel::tr("Binary counter"), Panel::tr("Bits"), make<CounterPanel>},
             {"states", Panel::tr("State graph"), Panel::tr("Graph"), make<StateGraphPanel>, true}},
            paintTowersThumbnail,
            {},
            &towersHandling()};
}

} // namespace puzzlescope::ui
