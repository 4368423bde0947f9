#include "core/tiles/algorithms/move_pruning.h"

#include "core/search/state_table.h"

#include <mutex>

namespace puzzlescope::tiles {
namespace {

/// A sequence of moves from one cell that has not been refused. Index 0 means none.
struct Sequence {
    /// The sequence's start cell, and which cell's content it brings to each cell, in four bits each.
    std::array<search::Word, 2> effect{};
    int blank = 0;
    std::uint32_t parent = 0;
    /// The index of this sequence without its first move.
    std::uint32_t tail = 0;
    std::array<std::uint32_t, 4> children{};
    /// Whether it begins a sequence that is refused, and so has to be remembered.
    bool matters = false;
};

search::Word swapped(search::Word cells, int a, int b)
{
    const search::Word difference = ((cells >> (4 * a)) ^ (cells >> (4 * b))) & 15U;
    return cells ^ difference << (4 * a) ^ difference << (4 * b);
}

/// Lists the sequences breadth first and in successor order, so the first with a given effect is the one to
/// keep.
std::vector<Sequence> exploreSequences(GridSize size, const DirectionOrder& order)
{
    const std::size_t budget = size.cells() > 9 ? 120'000 : 2000;
    std::vector<Sequence> all(1);
    search::StateTable effects(2);
    for (int cell = 0; cell < size.cells(); ++cell) {
        all.push_back({.effect = {static_cast<search::Word>(cell), 0xFEDCBA9876543210U},
                       .blank = cell,
                       .matters = true});
        effects.setSeen(effects.add(all.back().effect.data()));
    }
    for (std::uint32_t index = 1, levelEnd = 1; index < all.size(); ++index) {
        if (index == levelEnd && index > budget / 2)
            break;
        if (index == levelEnd)
            levelEnd = static_cast<std::uint32_t>(all.size());
        for (std::size_t turn = 0; turn < 4; ++turn) {
            const Sequence from = all[index];
            const int blank = neighbour(size, from.blank, order[turn]);
            const std::uint32_t tail =
                from.parent == 0 ? static_cast<std::uint32_t>(blank + 1) : all[from.tail].children[turn];
            if (tail == 0)
                continue;
            const Sequence longer{
                {from.effect[0], swapped(from.effect[1], from.blank, blank)}, blank, index, tail};
            if (effects.findSeen(longer.effect.data()) != search::noNode) {
                for (std::uint32_t prefix = index; prefix != 0 && !all[prefix].matters;
                     prefix = all[prefix].parent)
                    all[prefix].matters = true;
                continue;
            }
            effects.setSeen(effects.add(longer.effect.data()));
            all[index].children[turn] = static_cast<std::uint32_t>(all.size());
            all.push_back(longer);
        }
    }
    return all;
}

} // namespace

MovePruning::MovePruning(GridSize size, const DirectionOrder& order) : m_size(size), m_order(order), m_next(1)
{
    // A state is the longest ending of the moves so far that matters.
    const std::vector<Sequence> sequences = exploreSequences(size, order);
    std::vector<State> stateOf(sequences.size());
    State states = 0;
    for (std::size_t index = 1; index < sequences.size(); ++index)
        stateOf[index] = sequences[index].matters ? ++states : stateOf[sequences[index].tail];
    for (const Sequence& sequence : sequences) {
        if (sequence.matters)
            std::ranges::transform(sequence.children, m_next.emplace_back().begin(),
                                   [&](std::uint32_t child) { return stateOf[child]; });
    }
}

std::shared_ptr<const MovePruning> MovePruning::shared(GridSize size, const DirectionOrder& order)
{
    static std::mutex mutex;
    static std::shared_ptr<const MovePruning> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->m_size != size || last->m_order != order)
        last = std::make_shared<const MovePruning>(size, order);
    return last;
}

} // namespace puzzlescope::tiles
