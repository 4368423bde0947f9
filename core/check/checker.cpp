#include "core/check/checker.h"

#include "core/check/optimum.h"

namespace puzzlescope {

namespace {

/// Looks a result up, or works it out and keeps it.
template <class Value, class Work>
const Value& remembered(std::map<Settings, Value>& known, const Settings& settings, const Work& work)
{
    constexpr std::size_t mostKept = 64;
    if (const auto found = known.find(settings); found != known.end())
        return found->second;
    Value value = work();
    if (known.size() == mostKept)
        known.clear();
    return known[settings] = std::move(value);
}

} // namespace

Checker::Checker(const Puzzle& puzzle, Settings given)
    : m_puzzle(puzzle), m_given(std::move(given)),
      m_setupIsGiven(!puzzle.only({Option::Group::Setup}, m_given).empty())
{
    puzzle.makeProblem(puzzle.completeSetup ? puzzle.completeSetup(m_given) : m_given);
}

Report Checker::check(const FoundFile& file, Control& control)
{
    Report report;
    try {
        if (!file.obstacle.empty())
            throw UserError(file.obstacle);
        report = check(LogScanner(TextSource::file(file.path, control)), control);
    } catch (const UserError& error) {
        report.reason = error.cause();
    }
    report.file = file.path;
    return report;
}

Report Checker::check(const LogScanner& log, Control& control)
{
    const LogHeader& header = log.header();
    if (header.puzzle && header.puzzle != &m_puzzle)
        throw UserError(message("Check", "This is a log of another puzzle: %1.").arg(header.puzzle->title));

    // A set-up that was asked for outranks the log's own, or a student could hand in an easier puzzle.
    Settings settings = m_given;
    settings.merge(m_puzzle.only({Option::Group::Notation}, header.settings));
    if (!m_setupIsGiven)
        settings.merge(m_puzzle.only({Option::Group::Setup, Option::Group::Method},
                                     m_puzzle.filed(Option::Filing::ScenesAndLogs, header.settings)));
    const bool lacksStart = m_puzzle.completeSetup && m_puzzle.completeSetup(settings) != settings;
    if (!lacksStart && (m_setupIsGiven || header.puzzle || !m_puzzle.dialect->isTranscript(log.head())))
        return checkAgainst(log, settings, control);

    std::optional<Report> best;
    for (Settings guess : m_puzzle.dialect->guessSetups(log, control)) {
        guess.merge(Settings(settings));
        for (const auto& [name, value] : m_given)
            guess[name] = value;
        Report report = checkAgainst(log, guess, control);
        if (!best || report.isBetterThan(*best))
            best = std::move(report);
        if (best->verdict == Verdict::Solved)
            break;
    }
    if (!best)
        return checkAgainst(log, settings, control);
    best->reading = sentences(best->reading, message("Check", "The set-up was worked out from the log."));
    return std::move(*best);
}

Report Checker::checkAgainst(const LogScanner& log, const Settings& settings, Control& control)
{
    const ProblemPtr problem = m_puzzle.makeProblem(settings);
    std::unique_ptr<Track> reference;
    Message caveat;
    if (m_given.contains("algorithm")) {
        const Result& result = remembered(m_results, settings, [&] { return problem->solve(control); });
        if (result.outcome == Outcome::Limit) {
            caveat = message("Check", "It could not be compared with the algorithm. %1").arg(result.reason);
        } else {
            reference = problem->answerTrack(result);
            reference->extend(lastStep, control);
        }
    }
    Report report{playThrough(log, *problem, settings, reference.get(), control), {}, problem};
    report.reading = sentences(report.reading, caveat);
    if (report.verdict != Verdict::Unreadable) {
        report.optimalLength = optimum(problem->settings(), control);
        report.firstWasted = findWaste(report, control);
    }
    return report;
}

std::optional<Step> Checker::optimum(Settings settings, Control& control)
{
    settings = m_puzzle.only({Option::Group::Setup, Option::Group::Limit}, std::move(settings));
    return remembered(m_optima, settings, [&] { return fewestMoves(m_puzzle, settings, control); });
}

std::optional<Step> Checker::findWaste(const Report& report, Control& control)
{
    const Problem& problem = *report.problem;
    if (!report.optimalLength || !lengthsVary(problem) ||
        (report.verdict == Verdict::Solved && report.length == report.optimalLength))
        return std::nullopt;
    const Step best = *report.optimalLength;
    const auto isOnShortestWay = [&](Step moves) -> std::optional<bool> {
        if (moves > best)
            return false;
        const auto left =
            optimum(*m_puzzle.dialect->setupAfter(problem, std::span(report.moves).first(moves)), control);
        return left ? std::optional(*left == best - moves) : std::nullopt;
    };

    // Once a move has been wasted, no later position is on a shortest way, so the first can be found by
    // halving.
    Step good = 0;
    Step bad = std::min<Step>(report.moves.size(), saturatingAdd(best, 1));
    if (isOnShortestWay(bad).value_or(true))
        return std::nullopt;
    while (bad - good > 1) {
        const Step middle = good + (bad - good) / 2;
        const auto onWay = isOnShortestWay(middle);
        if (!onWay)
            return std::nullopt;
        (*onWay ? good : bad) = middle;
    }
    return bad;
}

} // namespace puzzlescope
