#include "core/registry.h"

#include "core/base/text.h"
#include "core/hanoi/puzzle.h"
#include "core/knight/puzzle.h"
#include "core/tiles/puzzle.h"

namespace puzzlescope {

const std::vector<const Puzzle*>& puzzles()
{
    static const std::vector<const Puzzle*> all{&hanoi::puzzle(), &knight::puzzle(), &tiles::puzzle()};
    return all;
}

const Puzzle& findPuzzle(std::string_view name)
{
    std::vector<std::string> names;
    for (const Puzzle* puzzle : puzzles()) {
        if (puzzle->name == name)
            return *puzzle;
        names.push_back(puzzle->name);
    }
    throw UserError(message("Options", "There is no puzzle \"%1\". The puzzles are %2.")
                        .arg(excerpt(name))
                        .arg(joined(names, ", ")));
}

} // namespace puzzlescope
