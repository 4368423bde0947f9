#include "ui/hanoi/hanoi_edits.h"

#include "core/hanoi/moment.h"

namespace puzzlescope::ui {

const hanoi::Setup& runningHanoi(Workbench& workbench)
{
    return *hanoi::setupOf(*workbench.problem());
}

void editHanoi(Workbench& workbench, const Settings& changes)
{
    workbench.edit(changes);
    if (workbench.mistake() && workbench.mistake()->option() == "algorithm")
        workbench.edit({{"algorithm", "auto"}});
}

void enterPositions(Workbench& workbench, const std::string& start, const std::string& goal)
{
    editHanoi(workbench,
              {{"start", start}, {"goal", goal}, {"disks", ""}, {"pegs", ""}, {"from", ""}, {"to", ""}});
}

} // namespace puzzlescope::ui
