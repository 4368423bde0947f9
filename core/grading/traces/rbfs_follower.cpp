#include "core/grading/traces/search_follower.h"
#include "core/search/rbfs.h"

#include <cmath>
#include <deque>

namespace puzzlescope {
namespace {

class RbfsFollower final : public SearchFollower {
public:
    /// With `printsBackUps`, a node is listed again when its f is backed up.
    RbfsFollower(const SearchModel& ownModel, std::shared_ptr<PositionTable> ownTable,
                 search::DuplicateCheck duplicateCheck, bool printsBackUps)
        : SearchFollower(ownModel, std::move(ownTable)), m_duplicateCheck(duplicateCheck),
          m_printsBackUps(printsBackUps)
    {
        m_calls.push_back({.children = {{{.h = estimateOf(0)}, estimateOf(0)}}});
    }

    Message take(PositionTable::Id position, const WrittenPosition& written) override
    {
        if (!m_backUps.empty())
            return takeBackUp(position);
        std::vector<Child>& children = m_calls.back().children;
        const auto chosen =
            std::ranges::find(children, position, [](const Child& child) { return child.node.position; });
        if (chosen == children.end())
            return taken.empty() ? message("Check", "The first position is not the start.")
                                 : message("Check", "The search goes on with the best child of the deepest "
                                                    "node whose f-limit allows one.");
        if (chosen->f != children[0].f)
            return message("Check", "Its f is %1, and a sibling has %2.")
                .arg(search::costText(chosen->f))
                .arg(search::costText(children[0].f));
        if (model.keepsSuccessorOrder && chosen != children.begin())
            return message("Check", "The tie-break takes another node.");
        // The f that is printed may be g + h, or the higher one that the search holds.
        WrittenPosition scored = written;
        if (std::abs(written.scores[2].value_or(0) - static_cast<double>(chosen->f) / search::oneMove) <
            0.051)
            scored.scores[2].reset();
        if (Message wrong = wrongScoreOf(chosen->node, scored); !wrong.empty())
            return wrong;
        std::rotate(children.begin(), chosen, chosen + 1);
        callBestChild();
        return {};
    }

    std::vector<Node> choices() override
    {
        if (!m_backUps.empty())
            return {nodes[m_backUps.front()]};
        std::vector<Node> best;
        for (const Child& child : m_calls.back().children) {
            if (child.f == fOfRank(0) && child.f != search::infiniteF &&
                (best.empty() || !model.keepsSuccessorOrder))
                best.push_back(child.node);
        }
        return best;
    }

    Message style() const override
    {
        return sentences(treeSearchStyle(m_duplicateCheck),
                         m_printsBackUps ? message("Check", "It prints a node again when it backs up.")
                                         : Message());
    }

private:
    struct Child {
        Node node;
        std::uint64_t f = 0;
    };
    /// The first call is no node's: its only child is the start.
    struct Call {
        std::uint32_t node = 0;
        std::uint64_t limit = search::infiniteF;
        /// The children of the call's node, the lowest f first.
        std::vector<Child> children;
    };

    std::uint64_t fOfRank(std::size_t rank) const
    {
        const std::vector<Child>& children = m_calls.back().children;
        return rank < children.size() ? children[rank].f : search::infiniteF;
    }

    Message takeBackUp(PositionTable::Id position)
    {
        if (nodes[m_backUps.front()].position != position)
            return message("Check", "No child is within the f-limit, so the search backs up.");
        taken.push_back(m_backUps.front());
        m_backUps.pop_front();
        return {};
    }

    /// Expands the best child, and then backs up as far as the limits demand.
    void callBestChild()
    {
        const Child best = m_calls.back().children[0];
        const auto id = static_cast<std::uint32_t>(nodes.size());
        taken.push_back(id);
        Node& node = nodes.emplace_back(best.node);
        node.addedAt = node.leftAt = static_cast<std::uint32_t>(taken.size());
        node.isExpanded = true;
        if (isAtGoal())
            return;
        Call call{id, std::min(m_calls.back().limit, fOfRank(1))};
        for (const PositionTable::Edge& edge : table->successors(node.position)) {
            if (skips(m_duplicateCheck, id, edge.to))
                continue;
            const Node child = childOf(id, edge);
            call.children.push_back({child, std::max(model.f(child.g, child.h), best.f)});
        }
        m_calls.push_back(std::move(call));
        for (;;) {
            std::ranges::stable_sort(m_calls.back().children, {}, &Child::f);
            const std::uint64_t lowest = fOfRank(0);
            if (m_calls.size() == 1 || (lowest <= m_calls.back().limit && lowest != search::infiniteF))
                return;
            if (m_printsBackUps)
                m_backUps.push_back(m_calls.back().node);
            m_calls.pop_back();
            m_calls.back().children[0].f = lowest;
        }
    }

    search::DuplicateCheck m_duplicateCheck;
    bool m_printsBackUps;
    std::vector<Call> m_calls;
    /// The nodes that have backed up, and that the log has yet to list.
    std::deque<std::uint32_t> m_backUps;
};

} // namespace

std::vector<MakeFollower> rbfsFollowers(const SearchModel& model, const std::shared_ptr<PositionTable>& table)
{
    using enum search::DuplicateCheck;
    std::vector<MakeFollower> all;
    for (const bool printsBackUps : {false, true}) {
        for (const search::DuplicateCheck duplicateCheck : {Parent, Path, None}) {
            if (model.duplicateCheck.value_or(duplicateCheck) == duplicateCheck)
                all.emplace_back([=] {
                    return std::make_shared<RbfsFollower>(model, table, duplicateCheck, printsBackUps);
                });
        }
    }
    return all;
}

} // namespace puzzlescope
