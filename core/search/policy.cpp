#include "core/search/policy.h"

#include "core/base/text.h"

#include <cmath>

namespace puzzlescope::search {
namespace {

Message takeLine(const Policy& policy)
{
    switch (policy.order) {
    case Order::FirstInFirstOut:
        return message("Search", "node = take the oldest");
    case Order::LastInFirstOut:
        return message("Search", "node = take the newest");
    case Order::LowestG:
        return message("Search", "node = take the lowest g");
    case Order::LowestH:
        return message("Search", "node = take the lowest h");
    case Order::Beam:
        return message("Search", "node = take the level's lowest h");
    case Order::LowestF:
        break;
    }
    if (policy.weight == 1000)
        return message("Search", "node = take the lowest g + h");
    return message("Search", "node = take the lowest g + %1·h").arg(decimalText(policy.weight / 1000.0, 3));
}

Message skipLine(const Policy& policy)
{
    if (policy.duplicateCheck == DuplicateCheck::Path)
        return message("Search", "if child is on node's path: skip it");
    if (policy.duplicateCheck == DuplicateCheck::Parent)
        return message("Search", "if child is node's parent: skip it");
    if (policy.isBidirectional())
        return message("Search", "if this side has marked child: skip it");
    return policy.goesByG() ? message("Search", "if marked with g no higher: skip")
                            : message("Search", "if child is marked: skip it");
}

} // namespace

bool Policy::isOptimal() const
{
    const bool goesByDepth =
        order == Order::FirstInFirstOut || (engine == Engine::Deepening && !isInformed());
    if (goesByDepth)
        return !costs.vary();
    // The first way to the goal that is generated may end in a dear move.
    if (costs.vary() && goalTest == GoalTest::OnGeneration)
        return false;
    return order == Order::LowestG || (order == Order::LowestF && weight <= 1000 && admissible);
}

std::string costText(std::uint64_t cost)
{
    return decimalText(static_cast<double>(cost) / oneMove, 2);
}

Message costSentence(MoveCosts costs, std::uint32_t cost)
{
    return costs.vary() ? message("Search", "The way there costs %1.").arg(cost) : Message();
}

Result ranDry(const Stats& stats)
{
    return {.outcome = Outcome::Unsolvable,
            .reason =
                countedMessage("Search", "The search ran dry after expanding %1 position(s): the goal is "
                                         "not among those that can be reached.")
                    .arg(stats.expanded.value_or(0)),
            .stats = stats};
}

Result triedEveryPath(const Stats& stats)
{
    return {
        .outcome = Outcome::Unsolvable,
        .reason = message(
            "Search", "The search followed every path that repeats no position, and none leads to the goal."),
        .stats = stats};
}

Message childLoopLine(DuplicateCheck duplicateCheck)
{
    return duplicateCheck == DuplicateCheck::Path     ? message("Search", "for each child not on the path:")
           : duplicateCheck == DuplicateCheck::Parent ? message("Search", "for each child but the parent:")
                                                      : message("Search", "for each child of node:");
}

std::vector<CodeLine> graphSearchPseudocode(const Policy& policy)
{
    const bool checksOnPush = policy.duplicateCheck == DuplicateCheck::OnPush;
    std::vector<CodeLine> code{{AddStart, 0,
                                policy.isBidirectional() ? message("Search", "frontier = [start, goal]")
                                                         : message("Search", "frontier = [start]")},
                               {-1, 0,
                                policy.isBidirectional() ? message("Search", "while both sides have nodes:")
                                                         : message("Search", "while frontier is not empty:")},
                               {TakeNode, 1, takeLine(policy)}};
    if (policy.order == Order::Beam)
        code.insert(code.end() - 1,
                    {TrimLevel, 1, message("Search", "on a new level: keep its best %1").arg(policy.width)});
    if (policy.goalTest == GoalTest::OnExpansion)
        code.push_back({TestNode, 1, message("Search", "if node is the goal: succeed")});
    if (policy.duplicateCheck == DuplicateCheck::OnPop)
        code.push_back({SetSeen, 1, message("Search", "skip node if marked, else mark it")});
    code.push_back({NextChild, 1,
                    policy.order == Order::LastInFirstOut ? message("Search", "for each child, last first:")
                                                          : message("Search", "for each child of node:")});
    if (policy.duplicateCheck != DuplicateCheck::None)
        code.push_back({SkipChild, 2, skipLine(policy)});
    if (policy.goalTest == GoalTest::OnGeneration)
        code.push_back({TestChild, 2,
                        policy.isBidirectional() ? message("Search", "if the other side has: succeed")
                                                 : message("Search", "if child is the goal: succeed")});
    code.push_back({AddChild, 2,
                    checksOnPush ? message("Search", "mark it, add it to frontier")
                                 : message("Search", "add it to frontier")});
    code.push_back({RunDry, 0, message("Search", "fail")});
    return code;
}

const Option& weightOption()
{
    static const Option option{
        .name = "weight",
        .kind = Option::Kind::Decimal,
        .group = Option::Group::Algorithm,
        .label = message("Search", "Weight"),
        .help = message(
            "Search", "W in f = g + W*h. Above 1 the search is quicker, but its answer may not be shortest."),
        .defaultValue = "1",
        .highest = 1000};
    return option;
}

const Option& widthOption()
{
    static const Option option{.name = "width",
                               .kind = Option::Kind::Integer,
                               .group = Option::Group::Algorithm,
                               .label = message("Search", "Width"),
                               .help =
                                   message("Search", "How many nodes of each level the beam keeps. A wider "
                                                     "one is slower, and its answer usually shorter."),
                               .defaultValue = "100",
                               .lowest = 1,
                               .highest = 10'000'000};
    return option;
}

const Option& tieBreakOption()
{
    static const Option option{.name = "tie-break",
                               .kind = Option::Kind::Choice,
                               .group = Option::Group::Algorithm,
                               .label = message("Search", "Tie-break"),
                               .help = message("Search", "Which node goes first when f is equal."),
                               .defaultValue = "lower-h",
                               .choices = {{"lower-h", message("Search", "Lower h, then older")},
                                           {"lower-h-newer", message("Search", "Lower h, then newer")},
                                           {"older", message("Search", "Older")},
                                           {"newer", message("Search", "Newer")}},
                               .isMinor = true};
    return option;
}

const Option& goalTestOption()
{
    static const Option option{.name = "goal-test",
                               .kind = Option::Kind::Choice,
                               .group = Option::Group::Algorithm,
                               .label = message("Search", "Goal test"),
                               .help = message("Search", "When a node is compared with the goal."),
                               .defaultValue = "expansion",
                               .choices = {{"expansion", message("Search", "On expansion")},
                                           {"generation", message("Search", "On generation")}},
                               .isMinor = true};
    return option;
}

const Option& duplicateCheckOption()
{
    static const Option option{
        .name = "marking",
        .kind = Option::Kind::Choice,
        .group = Option::Group::Algorithm,
        .label = message("Search", "Marking"),
        .help = message("Search",
                        "Which repeated positions are skipped: any that was pushed or popped before or, "
                        "with no closed list, those on the node's own path, only its parent, or none. "
                        "Searches that never keep a closed list skip the parent unless told."),
        .defaultValue = "push",
        .choices = {{"push", message("Search", "On push")},
                    {"pop", message("Search", "On pop")},
                    {"path", message("Search", "Skip own path")},
                    {"parent", message("Search", "Skip parent")},
                    {"none", message("Search", "Skip nothing")}},
        .isMinor = true};
    return option;
}

const Option& treeDuplicateCheckOption()
{
    static const Option option = narrowed(duplicateCheckOption(), {"path", "parent", "none"}, "parent");
    return option;
}

const Option& ageTieBreakOption()
{
    static const Option option = narrowed(tieBreakOption(), {"older", "newer"}, "older");
    return option;
}

const Option& depthLimitOption()
{
    static const Option option{
        .name = "depth-limit",
        .kind = Option::Kind::Integer,
        .group = Option::Group::Algorithm,
        .label = message("Search", "Depth limit"),
        .help = message("Search", "A node this many moves from the start is tested, but not expanded."),
        .defaultValue = "20",
        .highest = 10'000};
    return option;
}

const SearchMethod& methodOf(SearchKind kind)
{
    using enum Order;
    static const std::map<SearchKind, SearchMethod> methods{
        {SearchKind::BreadthFirst, {Engine::Frontier, FirstInFirstOut, "bfs", "breadth-first search"}},
        {SearchKind::UniformCost, {Engine::Frontier, LowestG, "ucs", "uniform-cost search"}},
        {SearchKind::DepthFirst, {Engine::Frontier, LastInFirstOut, "dfs", "depth-first search"}},
        {SearchKind::DepthLimited, {Engine::DepthLimited, LastInFirstOut, "dls", "depth-limited search"}},
        {SearchKind::IterativeDeepening, {Engine::Deepening, LastInFirstOut, "iddfs", "iterative deepening"}},
        {SearchKind::Bidirectional,
         {Engine::Bidirectional, FirstInFirstOut, "bidirectional", "bidirectional search"}},
        {SearchKind::Greedy, {Engine::Frontier, LowestH, "greedy", "greedy best-first search"}},
        {SearchKind::AStar, {Engine::Frontier, LowestF, "astar", "A*"}},
        {SearchKind::IterativeAStar, {Engine::Deepening, LowestF, "ida", "IDA*"}},
        {SearchKind::RecursiveBestFirst,
         {Engine::RecursiveBestFirst, LowestF, "rbfs", "recursive best-first search"}},
        {SearchKind::Beam, {Engine::Frontier, Beam, "beam", "beam search"}},
        {SearchKind::HillClimbing, {Engine::Local, LowestH, "hill", "hill climbing"}},
        {SearchKind::StrictHillClimbing, {Engine::Local, LowestH, "hill-strict", "hill climbing"}},
        {SearchKind::Annealing, {Engine::Local, LowestH, "anneal", "simulated annealing"}}};
    return methods.at(kind);
}

Policy policyOf(SearchKind kind, const OptionValues& values, MoveCosts costs)
{
    const Engine engine = methodOf(kind).engine;
    const bool keepsOnlyPath = engine >= Engine::Deepening;
    return {.order = methodOf(kind).order,
            .tieBreak = values.choice<TieBreak>(tieBreakOption()),
            .goalTest = engine == Engine::Bidirectional ? GoalTest::OnGeneration
                                                        : values.choice<GoalTest>(goalTestOption()),
            .duplicateCheck = values.choice<DuplicateCheck>(keepsOnlyPath ? treeDuplicateCheckOption()
                                                                          : duplicateCheckOption()),
            .weight = static_cast<std::uint32_t>(std::lround(values.number(weightOption()) * 1000)),
            .width = static_cast<std::uint32_t>(values.number(widthOption())),
            .engine = engine,
            .depthLimit = static_cast<std::uint32_t>(values.number(depthLimitOption())),
            .costs = costs};
}

} // namespace puzzlescope::search
