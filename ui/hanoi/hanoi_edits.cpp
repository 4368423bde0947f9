#include "ui/hanoi/hanoi_edits.h"

#include "core/hanoi/moment.h"

namespace puzzlescope::ui {

const hanoi::Setup& runningHanoi(const Setups& setups)
{
    return *hanoi::setupOf(*setups.problem());
}

void editHanoi(Setups& setups, const Settings& changes)
{
    setups.edit(changes);
    if (setups.mistake() && setups.mistake()->option() == "algorithm")
        setups.edit({{"algorithm", "auto"}});
}

void enterPositions(Setups& setups, const std::string& start, const std::string& goal)
{
    editHanoi(setups,
              {{"start", start}, {"goal", goal}, {"disks", ""}, {"pegs", ""}, {"from", ""}, {"to", ""}});
}

} // namespace puzzlescope::ui
