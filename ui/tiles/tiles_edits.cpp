#include "ui/tiles/tiles_edits.h"

#include "core/tiles/boards/board_reader.h"
#include "core/tiles/goals.h"
#include "core/tiles/moment.h"

#include <QRandomGenerator>

namespace puzzlescope::ui {
namespace {

std::string shuffledText(const tiles::Board& other)
{
    std::mt19937_64 random(QRandomGenerator::global()->generate64());
    return tiles::boardText(tiles::shuffled(other, random));
}

std::optional<tiles::WrittenPuzzle> tryReading(const std::string& text, std::optional<GridSize> size)
{
    try {
        return tiles::readPuzzle(text, size);
    } catch (const UserError&) {
        return std::nullopt;
    }
}

/// Returns the running goal if it is a standard one, which fits any size, and otherwise the default.
std::string goalForAnySize(Setups& setups)
{
    const std::string& goal = setups.problem()->settings().at("goal");
    return tiles::standardGoal(goal, {2, 2}) ? goal : "blank-last";
}

} // namespace

const tiles::Setup& runningTiles(const Setups& setups)
{
    return *tiles::setupOf(*setups.problem());
}

void enterStart(Setups& setups, const std::string& text)
{
    // A flat list that is not square takes the shape of the board on the stage.
    const GridSize size = runningTiles(setups).start.size();
    auto written = tryReading(text, std::nullopt);
    if (!written)
        written = tryReading(text, size);
    // Text that can't be read is entered as it is, so that it stays in its field beside the reason.
    Settings changes{{"start", written ? tiles::boardText(written->start) : text}, {"size", ""}};
    if (written && written->goal)
        changes["goal"] = tiles::boardText(*written->goal);
    else if (written && written->start.size() != size)
        changes["goal"] = goalForAnySize(setups);
    setups.edit(changes);
}

void shuffleStart(Setups& setups)
{
    const std::string& goal = setups.problem()->settings().at("goal");
    setups.edit({{"start", shuffledText(runningTiles(setups).goal)}, {"goal", goal}, {"size", ""}});
}

void shuffleGoal(Setups& setups)
{
    const tiles::Board& start = runningTiles(setups).start;
    setups.edit({{"start", tiles::boardText(start)}, {"goal", shuffledText(start)}, {"size", ""}});
}

void resizeTiles(Setups& setups, GridSize size)
{
    if (std::min(size.columns, size.rows) < tiles::shortestSide ||
        std::max(size.columns, size.rows) > tiles::longestSide)
        return setups.edit({{"size", size.text()}});
    const std::string goal = goalForAnySize(setups);
    setups.edit({{"start", shuffledText(*tiles::standardGoal(goal, size))}, {"goal", goal}, {"size", ""}});
}

} // namespace puzzlescope::ui
