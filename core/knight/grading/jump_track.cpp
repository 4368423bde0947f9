#include "core/knight/grading/jump_track.h"

#include "core/knight/moment.h"
#include "core/knight/path_positions.h"
#include "core/run/listed_track.h"
#include "core/search/depth_first_record.h"

namespace puzzlescope::knight {
namespace {

class JumpTrack final : public ListedTrack {
public:
    JumpTrack(SetupPtr setup, std::shared_ptr<const std::vector<Square>> steps)
        : ListedTrack(setup->size.cells() <= UINT16_MAX ? std::vector<std::string>{"stack", "tree", "moves"}
                                                        : std::vector<std::string>{"stack", "moves"},
                      {.outcome = Outcome::Stuck, .stats = {steps->size()}}),
          m_setup(std::move(setup)), m_steps(std::move(steps))
    {
    }

    MomentPtr moment(Place place, Detail detail, ProgressMonitor& monitor) override
    {
        constexpr Step largestUnfolded = 40;
        std::vector<Square> stack;
        std::optional<Square> retreatedFrom;
        search::DepthFirstRecord record(largestUnfolded);
        for (Step step = 0; step < place.step; ++step) {
            if (step % 65'536 == 0)
                monitor.poll({step});
            const Square square = (*m_steps)[step];
            retreatedFrom = square < 0 ? std::optional(stack.back()) : std::nullopt;
            square < 0 ? stack.pop_back() : stack.push_back(square);
            if (detail.tree && square < 0)
                record.retreatTo(stack.size());
            else if (detail.tree)
                record.visit(stack.size() - 1, SearchTree::State::Closed,
                             {.step = step + 1, .move = static_cast<std::uint32_t>(square)});
        }
        auto moment = std::make_shared<KnightMoment>(m_setup, Place{place.step}, stack.size());
        moment->retreatedFrom = retreatedFrom;
        moment->stack.depth = stack.size();
        moment->narration = place.step == 0 ? message("Check", "The steps of the log, from its start.")
                                            : describe(place.step);
        if (stack.empty())
            return moment;
        auto path = std::make_shared<Path>(m_setup->size, stack.front());
        for (const Square square : std::span(stack).subspan(1))
            std::ignore = path->apply(square);
        moment->path = std::move(path);
        for (std::size_t level = stack.size(); level > 0 && moment->stack.frames.size() < Stack::maxFrames;
             --level)
            moment->stack.frames.push_back(
                {message("Knight", "square %1").arg(m_setup->name(stack[level - 1]))});
        if (detail.tree) {
            moment->tree = record.tree();
            moment->tree.root = {static_cast<std::uint16_t>(stack.front())};
            moment->tree.positions = std::make_shared<PathPositions>(m_setup);
            moment->tree.finish(record.path().back(), std::ssize(stack) == m_setup->size.cells());
        }
        return moment;
    }

private:
    Message describe(Step step) const override
    {
        const Square square = (*m_steps)[step - 1];
        return square < 0 ? message("Knight", "Backtrack")
                          : message("Knight", "Push square %1").arg(m_setup->name(square));
    }

    SetupPtr m_setup;
    std::shared_ptr<const std::vector<Square>> m_steps;
};

} // namespace

std::unique_ptr<Track> jumpTrack(SetupPtr setup, std::shared_ptr<const std::vector<Square>> steps)
{
    return std::make_unique<JumpTrack>(std::move(setup), std::move(steps));
}

} // namespace puzzlescope::knight
