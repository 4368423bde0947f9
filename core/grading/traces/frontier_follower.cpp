#include "core/grading/traces/search_follower.h"

#include <set>

namespace puzzlescope {
namespace {

using search::DuplicateCheck;
using search::Order;

/// How a search with a frontier treats the positions that it meets again.
struct FrontierStyle {
    /// What becomes of a node that comes off the frontier after its position has been dealt with.
    enum Repeats { Dropped, PrintedAndSkipped, ExpandedAgain };

    DuplicateCheck duplicateCheck = DuplicateCheck::OnPush;
    Repeats repeats = Dropped;
    /// Which children a search that marks on pop leaves out: the marked ones, or those of a tree search.
    DuplicateCheck childFilter = duplicateCheck;
    /// Whether it does the opposite of the usual, which is that only a search that goes by g takes a cheaper
    /// way to a position.
    bool flipsCheaperWay = false;
    bool startIsSeen = true;
};

class FrontierFollower final : public SearchFollower {
public:
    FrontierFollower(const SearchModel& ownModel, std::shared_ptr<PositionTable> ownTable,
                     FrontierStyle style)
        : SearchFollower(ownModel, std::move(ownTable)), m_style(style),
          m_takesCheaperWay(!model.keepsDearerWay && model.goesByG() != style.flipsCheaperWay)
    {
        add({.h = estimateOf(0)}, 0);
        if (!style.startIsSeen)
            m_seenG.clear();
    }

    Message take(PositionTable::Id position, const WrittenPosition& written) override
    {
        const auto best = bestOfFrontier();
        const auto chosen = bestNodeOf(position, written.scores[0]);
        const auto isInTurn = [&](std::uint32_t id) {
            if (!best)
                return true;
            // Sums of square roots that are equal on paper may not be so in fixed point.
            const bool isNearly = !model.tieBreak && model.estimate && m_keys[id][0] - m_keys[*best][0] < 16;
            return m_keys[id] <= m_keys[*best] || isNearly || (model.takesGoalEarly && position == goal());
        };
        if (!chosen)
            return taken.empty() ? message("Check", "The first position is not the start.")
                   : at(m_takenAtG, position)
                       ? message("Check", "That position has been expanded already.")
                       : message("Check", "That position is no child of any that has been expanded.");
        if (!isInTurn(*chosen))
            return whyNotInTurn(*chosen, *best);
        if (Message wrong = wrongScoreOf(nodes[*chosen], written); !wrong.empty())
            return wrong;
        expand(*chosen, written.scores[0].has_value());
        return {};
    }

    std::vector<Node> choices() override
    {
        std::vector<Node> all;
        const auto best = bestOfFrontier();
        std::size_t looked = 0;
        for (auto entry = m_frontier.begin();
             best && entry != m_frontier.end() && entry->first == m_keys[*best] && ++looked <= maxChoices;
             ++entry) {
            if (!isDropped(entry->second))
                all.push_back(nodes[entry->second]);
        }
        return all;
    }

    Message style() const override
    {
        if (m_style.duplicateCheck > DuplicateCheck::OnPop)
            return treeSearchStyle(m_style.duplicateCheck);
        const Message duplicateCheck =
            m_style.duplicateCheck == DuplicateCheck::OnPop
                ? message("Check", "It is a graph search that marks on pop.")
            : m_style.startIsSeen
                ? message("Check", "It is a graph search that marks on push.")
                : message("Check", "It is a graph search that marks on push, but not its start.");
        return sentences(duplicateCheck,
                         std::array{Message(), message("Check", "A duplicate is printed and then skipped."),
                                    message("Check", "A duplicate is expanded again.")}[m_style.repeats]);
    }

private:
    /// The node with the least key is taken first. Nodes with equal keys may be taken in any order.
    using Key = std::array<std::int64_t, 3>;

    Key keyOf(const Node& node, int turn) const
    {
        using enum search::TieBreak;
        const std::int64_t batch = node.addedAt;
        const int place = model.keepsSuccessorOrder ? turn : 0;
        if (model.order == Order::FirstInFirstOut || model.order == Order::LastInFirstOut)
            return {model.order == Order::FirstInFirstOut ? batch : -batch, place};
        const std::int64_t age = batch * 64 + place;
        return {static_cast<std::int64_t>(model.f(node.g, node.h)),
                model.tieBreak == LowerH || model.tieBreak == LowerHThenNewer ? node.h : 0,
                !model.tieBreak                                       ? 0
                : model.tieBreak == LowerH || model.tieBreak == Older ? age
                                                                      : -age};
    }

    bool isCovered(PositionTable::Id position, std::uint32_t g)
    {
        const std::optional<std::uint32_t> marked = at(m_seenG, position);
        return marked && (!m_takesCheaperWay || *marked <= g);
    }

    bool isRepeat(std::uint32_t id)
    {
        const Node& node = nodes[id];
        return m_style.duplicateCheck == DuplicateCheck::OnPush
                   ? at(m_seenG, node.position).value_or(node.g) < node.g
                   : m_style.duplicateCheck == DuplicateCheck::OnPop && isCovered(node.position, node.g);
    }
    bool isDropped(std::uint32_t id) { return m_style.repeats == FrontierStyle::Dropped && isRepeat(id); }

    void add(const Node& node, int turn, bool isOptional = false)
    {
        const auto id = static_cast<std::uint32_t>(nodes.size());
        nodes.push_back(node);
        m_keys.push_back(keyOf(node, turn));
        if (!isOptional)
            m_frontier.emplace(m_keys[id], id);
        m_byPosition.emplace(node.position, m_keys[id], node.g, id);
        if (m_style.duplicateCheck == DuplicateCheck::OnPush)
            at(m_seenG, node.position) = node.g;
    }

    void leave(std::uint32_t id)
    {
        nodes[id].leftAt = static_cast<std::uint32_t>(taken.size());
        m_frontier.erase({m_keys[id], id});
        m_byPosition.erase({nodes[id].position, m_keys[id], nodes[id].g, id});
    }

    std::optional<std::uint32_t> bestOfFrontier()
    {
        while (!m_frontier.empty() && isDropped(m_frontier.begin()->second))
            leave(m_frontier.begin()->second);
        return m_frontier.empty() ? std::nullopt : std::optional(m_frontier.begin()->second);
    }

    /// Of a position's nodes with the least key, one with the g that the log gives is preferred.
    std::optional<std::uint32_t> bestNodeOf(PositionTable::Id position, std::optional<float> g)
    {
        for (;;) {
            const auto first = m_byPosition.lower_bound({position, Key{INT64_MIN}, 0, 0});
            if (first == m_byPosition.end() || std::get<0>(*first) != position)
                return std::nullopt;
            const Key& key = std::get<1>(*first);
            const auto same = m_byPosition.lower_bound(
                {position, key, static_cast<std::uint32_t>(std::clamp(g.value_or(0), 0.F, 1e9F)), 0});
            const bool isSame =
                same != m_byPosition.end() && std::get<0>(*same) == position && std::get<1>(*same) == key;
            const std::uint32_t id = std::get<3>(isSame ? *same : *first);
            if (!isDropped(id))
                return id;
            leave(id);
        }
    }

    /// A tree search may hold several nodes of one position that tie, and a log does not tell which of them
    /// it expands. These are a few of the nodes that `id` could as well have been.
    const std::vector<std::uint32_t>& twinsOf(std::uint32_t id, bool isGKnown)
    {
        constexpr std::size_t maxTwins = 4;
        const Node& node = nodes[id];
        const auto isTwin = [&](std::uint32_t other) {
            return m_keys[other] == m_keys[id] && (!isGKnown || nodes[other].g == node.g);
        };
        std::vector<std::uint32_t>& twins = at(m_twins, node.position);
        std::erase_if(twins, std::not_fn(isTwin));
        for (auto entry = m_byPosition.lower_bound({node.position, m_keys[id], isGKnown ? node.g : 0, 0});
             entry != m_byPosition.end() && std::get<0>(*entry) == node.position &&
             isTwin(std::get<3>(*entry)) && twins.size() < maxTwins;
             ++entry) {
            if (std::ranges::count(twins, std::get<3>(*entry)) == 0)
                twins.push_back(std::get<3>(*entry));
        }
        return twins;
    }

    void expand(std::uint32_t id, bool isGKnown)
    {
        const Node node = nodes[id];
        const bool goesByPath =
            m_style.childFilter == DuplicateCheck::Path || m_style.childFilter == DuplicateCheck::Parent;
        const std::vector<std::uint32_t> twins = goesByPath && (model.estimate || model.goesByG())
                                                     ? twinsOf(id, isGKnown)
                                                     : std::vector<std::uint32_t>();
        const bool isSkipped = m_style.repeats == FrontierStyle::PrintedAndSkipped && isRepeat(id);
        taken.push_back(id);
        nodes[id].isExpanded = true;
        at(m_takenAtG, node.position) = node.g;
        leave(id);
        if (isSkipped || isAtGoal())
            return;
        if (m_style.duplicateCheck == DuplicateCheck::OnPop && !isCovered(node.position, node.g))
            at(m_seenG, node.position) = node.g;
        // Below a node that has twins, it is no longer known which of the expanded positions are on the path.
        const bool isPathInDoubt = m_style.childFilter == DuplicateCheck::Path && node.depth > 0 &&
                                   m_hasDoubtfulPath.contains(node.parent);
        if (isPathInDoubt || twins.size() > 1)
            m_hasDoubtfulPath.insert(id);
        int turn = 0;
        for (const PositionTable::Edge& edge : table->successors(node.position)) {
            const bool isLeftOut = m_style.childFilter <= DuplicateCheck::OnPop
                                       ? isCovered(edge.to, node.g + model.costs.of(edge.move))
                                       : skips(m_style.childFilter, id, edge.to);
            // A child on which the twins disagree may be taken, but need not be.
            const bool isInDoubt =
                (isPathInDoubt && at(m_takenAtG, edge.to) && edge.to != nodes[node.parent].position) ||
                std::ranges::any_of(twins, [&](std::uint32_t twin) {
                    return twin != id && skips(m_style.childFilter, twin, edge.to) != isLeftOut;
                });
            if (!isLeftOut || isInDoubt)
                add(childOf(id, edge), turn++, isInDoubt);
        }
    }

    Message whyNotInTurn(std::uint32_t id, std::uint32_t best) const
    {
        if (model.order == Order::FirstInFirstOut || model.order == Order::LastInFirstOut)
            return model.order == Order::FirstInFirstOut
                       ? message("Search", "A queue gives up its oldest node.")
                       : message("Search", "A stack gives up its newest node.");
        if (m_keys[id][0] == m_keys[best][0])
            return message("Check", "The tie-break takes another node.");
        return message("Check", "Its %1 is %2, and the frontier has a node with %3.")
            .arg(model.order == Order::LowestH   ? "h"
                 : model.order == Order::LowestG ? "g"
                                                 : "f")
            .arg(search::costText(static_cast<std::uint64_t>(m_keys[id][0])))
            .arg(search::costText(static_cast<std::uint64_t>(m_keys[best][0])));
    }

    FrontierStyle m_style;
    bool m_takesCheaperWay;
    /// The key of each node.
    std::vector<Key> m_keys;
    std::set<std::pair<Key, std::uint32_t>> m_frontier;
    /// The frontier again and the optional nodes, as position, key, g and node.
    std::set<std::tuple<PositionTable::Id, Key, std::uint32_t, std::uint32_t>> m_byPosition;
    /// For each position, the g with which it was marked, and the g with which it was last taken.
    std::vector<std::optional<std::uint32_t>> m_seenG;
    std::vector<std::optional<std::uint32_t>> m_takenAtG;
    std::set<std::uint32_t> m_hasDoubtfulPath;
    /// For each position, what twinsOf() last returned for it.
    std::vector<std::vector<std::uint32_t>> m_twins;
};

} // namespace

std::vector<MakeFollower> frontierFollowers(const SearchModel& model,
                                            const std::shared_ptr<PositionTable>& table)
{
    using enum DuplicateCheck;
    using enum FrontierStyle::Repeats;
    constexpr std::array<FrontierStyle, 12> styles{{{OnPush},
                                                    {OnPop},
                                                    {OnPop, PrintedAndSkipped},
                                                    {OnPop, PrintedAndSkipped, Parent},
                                                    {OnPop, PrintedAndSkipped, None},
                                                    {OnPop, ExpandedAgain},
                                                    {OnPush, ExpandedAgain},
                                                    {OnPush, PrintedAndSkipped},
                                                    {OnPush, Dropped, OnPush, false, false},
                                                    {Parent},
                                                    {Path},
                                                    {None}}};
    std::vector<MakeFollower> all;
    for (const bool flipsCheaperWay : {false, true}) {
        for (FrontierStyle style : styles) {
            // A search by g that marks on push has to take a cheaper way, and a queue never finds one.
            const bool mayFlip = style.duplicateCheck <= OnPop && model.order != Order::FirstInFirstOut &&
                                 (!model.goesByG() || style.duplicateCheck == OnPop);
            style.flipsCheaperWay = flipsCheaperWay;
            if (model.duplicateCheck.value_or(style.duplicateCheck) == style.duplicateCheck &&
                (mayFlip || !flipsCheaperWay))
                all.emplace_back([=] { return std::make_shared<FrontierFollower>(model, table, style); });
        }
    }
    return all;
}

} // namespace puzzlescope
