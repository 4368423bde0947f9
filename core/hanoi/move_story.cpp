#include "core/hanoi/move_story.h"

#include "core/run/checkpoint_track.h"

namespace puzzlescope::hanoi {
namespace {

Message narrateMove(const HanoiMoment& moment)
{
    const Setup& setup = *moment.setup;
    const Move& move = moment.move;
    if (move.disk == 0 && setup.movesTower()) {
        return countedMessage("Hanoi", "Move %1 disk(s) from %2 to %3, never a larger on a smaller.")
            .arg(setup.disks())
            .arg(setup.name(setup.start.pegOf(1)))
            .arg(setup.name(setup.goal.pegOf(1)));
    }
    if (move.disk == 0)
        return message("Hanoi", "Reach the goal position, never with a larger disk on a smaller.");

    Message pattern = message("Hanoi", "Disk %1 goes %2 → %3: disks 1–%4 wait on %5.");
    if (move.disk == 1)
        pattern = message("Hanoi", "Disk %1 goes %2 → %3: the smallest is always free to move.");
    else if (move.disk == 2)
        pattern = message("Hanoi", "Disk %1 goes %2 → %3: disk 1 waits on %5.");
    else if (setup.pegs() > 3)
        pattern = message("Hanoi", "Disk %1 goes %2 → %3: the smaller disks wait on the other pegs.");
    return pattern.arg(move.disk)
        .arg(setup.name(move.from))
        .arg(setup.name(move.to))
        .arg(move.disk - 1)
        .arg(setup.name(moment.position.pegOf(1)));
}

class ListedAnswer {
public:
    ListedAnswer(SetupPtr setup, const Result& result)
        : m_setup(std::move(setup)), m_result(std::make_shared<const Result>(result)),
          m_position(m_setup->start), m_movesOf(m_setup->disks())
    {
    }

    void step()
    {
        m_move = decodeMove((*m_result->moves)[m_steps++], m_position);
        if (const auto fault = m_position.apply(m_move.from, m_move.to, m_setup->rules))
            throw std::logic_error(fault->english());
        ++m_movesOf[m_move.disk - 1];
    }

    Step steps() const { return m_steps; }
    bool finished() const { return m_steps == m_result->moveCount; }
    std::size_t bytes() const { return m_movesOf.size() * (sizeof(Step) + sizeof(Peg)); }
    Stats stats() const { return m_result->stats; }
    Result result() const { return *m_result; }

    Outline outline() const { return answerOutline(*m_setup); }
    int lineCount() const { return 1; }

    MomentPtr moment(int line) const
    {
        auto moment = std::make_shared<HanoiMoment>(m_setup, m_position);
        moment->place = {m_steps, line};
        moment->move = m_move;
        moment->listedMoves = m_result->moves;
        // Moves that stop short of the goal say nothing of how many are left.
        tellMove(*moment, m_result->outcome == Outcome::Solved ? m_result->moveCount : 0);
        return moment;
    }

    void describeStep(const EntrySink& sink) const { describeMove(*m_setup, m_steps, m_move, sink); }
    std::uint64_t eventCount(std::size_t event) const { return m_movesOf[event]; }

private:
    SetupPtr m_setup;
    std::shared_ptr<const Result> m_result;
    Position m_position;
    Move m_move;
    Step m_steps = 0;
    std::vector<Step> m_movesOf;
};

} // namespace

Outline answerOutline(const Setup& setup)
{
    Outline outline{{}, {}, {"moves"}, {"disk", "from", "to"}};
    if (setup.pegs() == 3)
        outline.panels.emplace_back("states");
    for (Disk disk = 1; disk <= setup.disks(); ++disk)
        outline.events.push_back(message("Hanoi", "Disk %1 moves").arg(disk));
    return outline;
}

void tellMove(HanoiMoment& moment, Step length)
{
    moment.narration = narrateMove(moment);
    moment.counts = {{message("Hanoi", "Moves made"), quantity(moment.place.step)}};
    if (length > 0)
        moment.counts.push_back({message("Hanoi", "Moves left"), quantity(length - moment.place.step)});
}

std::unique_ptr<Track> listedAnswerTrack(const SetupPtr& setup, const Result& result)
{
    return checkpointTrack(ListedAnswer(setup, result), {});
}

} // namespace puzzlescope::hanoi
