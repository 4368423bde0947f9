#include "core/teach/game.h"

#include "core/base/text.h"
#include "core/hanoi/moment.h"
#include "core/hanoi/puzzle.h"

namespace puzzlescope::hanoi {

namespace {

Peg nextHop(const Setup& setup, Peg from, Peg to)
{
    if (setup.rules == Rules::Classic)
        return to;
    return setup.rules == Rules::Cyclic ? (from + 1) % setup.pegs() : from + (to > from ? 1 : -1);
}

/// The first move towards taking a disk to a peg: the largest disk in its way goes first. Each choice
/// depends only on larger disks, which is why repeating this always arrives.
Move moveTowards(const Setup& setup, const Position& position, Disk disk, Peg target)
{
    const Peg from = position.pegOf(disk);
    const Peg to = nextHop(setup, from, target);
    std::array<int, maxPegs> parked{};
    for (Disk smaller = disk - 1; smaller >= 1; --smaller) {
        const Peg at = position.pegOf(smaller);
        if (at != from && at != to) {
            ++parked[at];
            continue;
        }
        parked[from] = parked[to] = maxDisks;
        const auto emptiest = std::min_element(parked.begin(), parked.begin() + setup.pegs());
        return moveTowards(setup, position, smaller, static_cast<Peg>(emptiest - parked.begin()));
    }
    return {disk, from, to};
}

class HanoiGame final : public Game {
public:
    explicit HanoiGame(const HanoiMoment& moment)
        : m_setup(moment.setup), m_position(moment.position), m_made(moment.place.step)
    {
    }

    std::optional<Message> apply(std::uint32_t code) override
    {
        const Move move = decodeMove(code, m_position);
        auto fault = m_position.apply(move.from, move.to, m_setup->rules);
        m_made += fault ? 0 : 1;
        return fault;
    }

    Message shortfall() const override { return shortfallOf(m_position, m_setup->goal); }

    Message describe(std::uint32_t code) const override
    {
        const Move move = decodeMove(code, m_position);
        return message("Hanoi", "Move disk %1 from %2 to %3.")
            .arg(move.disk)
            .arg(m_setup->name(move.from))
            .arg(m_setup->name(move.to));
    }

    Advice advise(double seconds, ProgressMonitor& monitor) const override
    {
        if (auto advice = followRecursion(monitor))
            return std::move(*advice);
        if (const ProblemPtr problem = problemFrom(m_position, seconds)) {
            if (const Result result = problem->solve(monitor); result.outcome == Outcome::Solved)
                return adviceFrom(*problem, result, 0, monitor);
        }
        return plan();
    }

private:
    /// Poses the problem of going on from `start`. Returns null if it has too many moves to count.
    ProblemPtr problemFrom(const Position& start, double seconds) const
    {
        const Option& rules = *std::ranges::find(puzzle().options, "rules", &Option::name);
        try {
            return puzzle().makeProblem(
                {{"start", positionText(start)},
                 {"goal", positionText(m_setup->goal)},
                 {"rules", rules.choices[static_cast<std::size_t>(m_setup->rules)].value},
                 {"time-limit", decimalText(seconds, 3)},
                 {"memory-limit", "256"}});
        } catch (const UserError&) {
            return nullptr;
        }
    }

    /// A player who has kept to the recursion's own moves needs no search.
    std::optional<Advice> followRecursion(ProgressMonitor& monitor) const
    {
        const ProblemPtr whole = problemFrom(m_setup->start, 1);
        if (!whole || whole->searches())
            return std::nullopt;
        const auto track = whole->searchTrack(monitor);
        if (m_made > track->reached() ||
            dynamic_cast<const HanoiMoment&>(*track->moment({m_made}, {}, monitor)).position != m_position)
            return std::nullopt;
        return adviceFrom(*whole, *track->ending(), m_made, monitor);
    }

    Advice plan() const
    {
        Advice advice{Advice::Kind::Good};
        Position position = m_position;
        for (Disk disk = position.disks(); disk >= 1; --disk) {
            while (position.pegOf(disk) != m_setup->goal.pegOf(disk)) {
                if (advice.moves.size() == Advice::maxMoves)
                    return advice;
                const Move move = moveTowards(*m_setup, position, disk, m_setup->goal.pegOf(disk));
                position.put(move.disk, move.to);
                advice.moves.push_back(moveCode(move.from, move.to));
            }
        }
        advice.length = advice.moves.size();
        return advice;
    }

    SetupPtr m_setup;
    Position m_position;
    Step m_made;
};

} // namespace

std::unique_ptr<Game> gameAt(const Moment& moment)
{
    return std::make_unique<HanoiGame>(dynamic_cast<const HanoiMoment&>(moment));
}

Message shortfallOf(const Position& position, const Position& goal)
{
    int astray = 0;
    for (Disk disk = 1; disk <= position.disks(); ++disk)
        astray += position.pegOf(disk) == goal.pegOf(disk) ? 0 : 1;
    return astray == 0 ? Message()
                       : countedMessage("Hanoi", "That leaves %1 disk(s) on the wrong peg.").arg(astray);
}

} // namespace puzzlescope::hanoi
