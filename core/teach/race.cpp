#include "core/teach/race.h"

#include "core/teach/racers.h"

namespace puzzlescope {

namespace {

const AlgorithmInfo& raceInfo()
{
    static const AlgorithmInfo info{"race"};
    return info;
}

class RaceTrack final : public Track {
public:
    RaceTrack(const std::vector<Lane>& lanes, ProgressMonitor& monitor)
    {
        for (const Lane& lane : lanes)
            m_runs.push_back({lane, lane.problem ? lane.problem->searchTrack(monitor) : nullptr});
        refresh();
    }

    Outline outline() const override
    {
        Outline outline{
            .events = {message("Race", "A racer ends")}, .panels = {"race"}, .offersTools = false};
        const auto hasContours = [](const Run& run) {
            return run.track && std::ranges::count(run.track->outline().panels, "contours") > 0;
        };
        if (std::ranges::any_of(m_runs, hasContours))
            outline.panels.emplace_back("contours");
        return outline;
    }
    Step reached() const override { return m_reached; }
    const std::optional<Result>& ending() const override { return m_ending; }

    void extend(Step target, ProgressMonitor& monitor) override
    {
        constexpr Step turn = 4096;
        while (!m_ending && m_reached < target) {
            for (Run& run : m_runs) {
                if (run.track)
                    run.track->extend(std::min(target, saturatingAdd(m_reached, turn)), monitor);
            }
            refresh();
        }
    }

    MomentPtr moment(Place place, Detail detail, ProgressMonitor& monitor) override
    {
        auto moment = std::make_shared<Moment>();
        moment->place = place;
        moment->narration = countedMessage("Race", "After %1 step(s).").arg(place.step);
        for (Run& run : m_runs) {
            Lane& lane = moment->lanes.emplace_back(run.lane);
            if (!run.track)
                continue;
            const Step step = std::min(place.step, run.track->reached());
            Step stride = 1;
            while (step / stride > 128)
                stride *= 2;
            for (Step index = 0; step > 0 && index <= (step - 1) / stride; ++index)
                lane.samples.push_back({index * stride, heldAt(run, index * stride, monitor)});
            lane.moment = run.track->moment({step}, {.contours = detail.contours}, monitor);
            lane.samples.push_back({step, heldBy(*lane.moment)});
            if (run.hasEndedBy(place.step))
                lane.result = run.track->ending();
        }
        return moment;
    }

    void list(Range range, const EntrySink& sink, ProgressMonitor& monitor) override
    {
        static const Message phrase = message("Race", "Each racer takes a step");
        for (Step listed = 0; listed < range.count; ++listed) {
            monitor.poll({listed, range.count});
            sink({range.first + listed, phrase, {}});
        }
    }

    std::uint64_t eventCount(std::size_t /*event*/, Step step, ProgressMonitor& /*monitor*/) override
    {
        return static_cast<std::uint64_t>(
            std::ranges::count_if(m_runs, [step](const Run& run) { return run.hasEndedBy(step); }));
    }

private:
    struct Run {
        Lane lane;
        std::unique_ptr<Track> track;
        /// Samples lie on multiples of a power of two, so one moment's serve the next.
        std::map<Step, std::size_t> held;

        bool hasEndedBy(Step step) const { return track && track->ending() && track->reached() <= step; }
    };

    static std::size_t heldBy(const Moment& moment)
    {
        return std::max({moment.frontier.size, moment.stack.depth, std::size_t{1}});
    }

    static std::size_t heldAt(Run& run, Step step, ProgressMonitor& monitor)
    {
        if (const auto known = run.held.find(step); known != run.held.end())
            return known->second;
        monitor.poll({step});
        const std::size_t held = heldBy(*run.track->moment({step}, {}, monitor));
        return run.held[step] = held;
    }

    void refresh()
    {
        std::optional<Step> slowest;
        Step longest = 0;
        const Run* winner = nullptr;
        int winners = 0;
        for (const Run& run : m_runs) {
            if (!run.track)
                continue;
            const Step steps = run.track->reached();
            longest = std::max(longest, steps);
            if (!run.track->ending()) {
                slowest = std::min(slowest.value_or(steps), steps);
            } else if (run.track->ending()->outcome == Outcome::Solved &&
                       (!winner || steps <= winner->track->reached())) {
                winners = winner && steps == winner->track->reached() ? winners + 1 : 1;
                winner = &run;
            }
        }
        m_reached = slowest.value_or(longest);
        if (slowest)
            return;
        m_ending = Result{.outcome = Outcome::Stuck,
                          .reason = message("Race", "No racer has solved it."),
                          .stats = {longest}};
        for (const Run& run : m_runs) {
            if (run.track && run.track->ending()->outcome == Outcome::Unsolvable) {
                m_ending->outcome = Outcome::Unsolvable;
                m_ending->reason = run.track->ending()->reason;
            }
        }
        if (winner) {
            m_ending->outcome = Outcome::Solved;
            m_ending->reason =
                (winners > 1 ? countedMessage("Race", "A tie for first place, after %1 step(s).")
                             : countedMessage("Race", "First to an answer, after %1 step(s): %2."))
                    .arg(winner->track->reached())
                    .arg(winner->lane.title);
        }
    }

    std::vector<Run> m_runs;
    Step m_reached = 0;
    std::optional<Result> m_ending;
};

} // namespace

Race::Race(ProblemPtr problem, const std::vector<std::string>& racers)
    : Problem(problem->puzzle(), problem->settings(), raceInfo()), m_problem(std::move(problem))
{
    if (racers.size() < fewestRacers || racers.size() > maxRacers)
        throw UserError(message("Race", "A race has %1 to %2 racers.").arg(fewestRacers).arg(maxRacers));
    // An order that all of them share would only make each name long.
    const auto withoutSharedOptions = [&](Settings own) {
        for (const Option& option : puzzle().options) {
            const auto isShared = [&](const std::string& rival) {
                return racerValue(option, racerSettings(puzzle(), settings(), rival)) ==
                       racerValue(option, own);
            };
            if (option.kind == Option::Kind::Text && !option.vocabulary &&
                std::ranges::all_of(racers, isShared))
                own.erase(option.name);
        }
        return own;
    };
    for (const std::string& racer : racers) {
        const Settings own = racerSettings(puzzle(), settings(), racer);
        Lane& lane = m_lanes.emplace_back(Lane{racer, racerTitle(puzzle(), withoutSharedOptions(own))});
        try {
            lane.problem = puzzle().makeProblem(own);
        } catch (const UserError& error) {
            lane.unavailableReason = error.cause();
        }
    }
}

Result Race::solve(ProgressMonitor& monitor) const
{
    RaceTrack track(m_lanes, monitor);
    track.extend(lastStep, monitor);
    return *track.ending();
}

std::unique_ptr<Track> Race::searchTrack(ProgressMonitor& monitor) const
{
    return std::make_unique<RaceTrack>(m_lanes, monitor);
}

MomentPtr Race::opening() const
{
    auto moment = std::make_shared<Moment>();
    moment->lanes = m_lanes;
    const MomentPtr start = m_problem->opening();
    for (Lane& lane : moment->lanes)
        lane.moment = lane.problem ? start : nullptr;
    return moment;
}

} // namespace puzzlescope
