#include "core/run/problem.h"

#include "core/base/text.h"

#include <array>
#include <stdexcept>

namespace puzzlescope {
namespace {

/// Returns the algorithm that the settings name, or null if the puzzle lacks it.
const AlgorithmInfo* algorithmIn(const Puzzle& puzzle, const Settings& settings)
{
    const auto name = settings.find("algorithm");
    const auto found = std::ranges::find(puzzle.algorithms, name == settings.end() ? "auto" : name->second,
                                         &AlgorithmInfo::name);
    return found == puzzle.algorithms.end() ? nullptr : &*found;
}

/// Whether a value is a choice that only other algorithms take.
bool isNarrowedAway(const Option& option, std::string_view value)
{
    return option.whole().offers(value) && !option.offers(value);
}

} // namespace

Message familyTitle(Family family)
{
    return std::array{Message(), message("Options", "Uninformed search"),
                      message("Options", "Informed (heuristic) search"), message("Options", "Local search"),
                      message("Options", "Methods for this puzzle")}
        .at(static_cast<std::size_t>(family));
}

void Puzzle::completeOptions()
{
    for (const AlgorithmInfo& info : algorithms) {
        // Each new option goes before those that follow it in its algorithm's list.
        auto next = std::ranges::find(options, Option::Group::Notation, &Option::group);
        for (auto option = info.options.rbegin(); option != info.options.rend(); ++option) {
            const auto known = std::ranges::find(options, option->name, &Option::name);
            if (known != options.end() &&
                (known->group != option->group || known->help.pattern() != option->help.pattern()))
                throw std::logic_error(name + " has two options named " + option->name);
            next = known == options.end() ? options.insert(next, option->whole()) : known;
        }
    }
    Option algorithm{"algorithm",
                     Option::Kind::Choice,
                     Option::Group::Setup,
                     message("Options", "Algorithm"),
                     message("Options", "How to solve it."),
                     "auto"};
    for (const AlgorithmInfo& info : algorithms)
        algorithm.choices.push_back({info.name, info.title});
    options.push_back(std::move(algorithm));
    std::ranges::move(Limits::options(), std::back_inserter(options));
}

Settings Puzzle::only(std::initializer_list<Option::Group> groups, Settings settings) const
{
    for (const Option& option : options) {
        if (std::ranges::count(groups, option.group) == 0 || option.name == "algorithm")
            settings.erase(option.name);
    }
    return settings;
}

Settings Puzzle::persisted(Option::Persistence persistence, Settings settings) const
{
    for (const Option& option : options) {
        if (option.persistence > persistence)
            settings.erase(option.name);
    }
    return settings;
}

Settings Puzzle::applicable(Settings settings) const
{
    const AlgorithmInfo* const algorithm = algorithmIn(*this, settings);
    for (const Option& option : options) {
        if (!algorithm || option.group != Option::Group::Algorithm || !settings.contains(option.name))
            continue;
        const Option* const own = algorithm->findOption(option.name);
        if (!own || isNarrowedAway(*own, settings.at(option.name)))
            settings.erase(option.name);
    }
    return settings;
}

Settings Puzzle::withAlgorithm(Settings settings, const std::string& algorithm) const
{
    if (const AlgorithmInfo* const former = algorithmIn(*this, settings)) {
        for (const Option& option : former->options) {
            const auto given = settings.find(option.name);
            if (option.narrowedFrom && given != settings.end() && given->second == option.defaultValue)
                settings.erase(given);
        }
    }
    settings["algorithm"] = algorithm;
    return settings;
}

const AlgorithmInfo& Puzzle::readAlgorithm(SettingsReader& reader) const
{
    const AlgorithmInfo& chosen = algorithms[reader.choice<std::size_t>("algorithm")];
    for (const Option& option : options) {
        if (option.group != Option::Group::Algorithm || !reader.has(option.name) || chosen.takes(option.name))
            continue;
        std::vector<std::string> takers;
        for (const AlgorithmInfo& info : algorithms) {
            if (info.takes(option.name))
                takers.push_back(info.name);
        }
        throw UserError(message("Options", "%1 does not apply to %2, only to %3.")
                            .arg(option.label)
                            .arg(chosen.name)
                            .arg(joined(takers, ", ")),
                        option.name);
    }
    for (const Option& option : chosen.options) {
        if (!reader.has(option.name) || !isNarrowedAway(option, reader.text(option.name)))
            continue;
        std::vector<std::string> values;
        std::ranges::transform(option.choices, std::back_inserter(values), &Choice::value);
        throw UserError(message("Options", "%1 \"%2\" does not apply to %3, which takes one of %4.")
                            .arg(option.label)
                            .arg(excerpt(reader.text(option.name)))
                            .arg(chosen.name)
                            .arg(joined(values, ", ")),
                        option.name);
    }
    return chosen;
}

std::unique_ptr<Track> Problem::traceTrack(ProgressMonitor& monitor) const
{
    Settings relaxed = m_settings;
    // With other limits, `auto` might choose otherwise.
    for (const auto& [name, value] : isAuto() ? autoChoice() : Settings())
        relaxed[name] = value;
    relaxed.erase("time-limit");
    relaxed["memory-limit"] =
        std::to_string(std::min(2 * *parseWhole(relaxed["memory-limit"]) + 1, Limits::maxMegabytes));
    return m_puzzle.makeProblem(relaxed)->searchTrack(monitor);
}

MomentPtr Problem::opening() const
{
    ProgressMonitor unhindered;
    return answerTrack({})->moment({}, {}, unhindered);
}

Step Problem::costOf(const Result& result) const
{
    return costs().vary() && result.moves ? costs().total(*result.moves) : result.moveCount;
}

Message solvedIn(const Result& result, MoveCosts costs)
{
    if (costs.vary() && result.moves)
        return (result.optimal
                    ? countedMessage("Notice", "Solved in %1 move(s), at a cost of %2, the lowest possible.")
                    : countedMessage("Notice", "Solved in %1 move(s), at a cost of %2."))
            .arg(result.moveCount)
            .arg(costs.total(*result.moves));
    return (result.optimal ? countedMessage("Notice", "Solved in %1 move(s), the fewest possible.")
                           : countedMessage("Notice", "Solved in %1 move(s)."))
        .arg(result.moveCount);
}

bool Problem::autoMayDoBetter(const Result& result) const
{
    return !isAuto() && searches() && (result.outcome == Outcome::Stuck || result.outcome == Outcome::Limit);
}

Message Problem::explain(const Result& result) const
{
    if (autoMayDoBetter(result))
        return sentences(result.reason, message("Problem", "Try the algorithm auto."));
    if (result.outcome == Outcome::Limit)
        return sentences(result.reason, message("Problem", "Raise the limit to go further."));
    return result.reason;
}

std::vector<SuggestedFix> Problem::suggestedFixes(const Result& result) const
{
    std::vector<SuggestedFix> all =
        result.outcome == Outcome::Solved ? std::vector<SuggestedFix>() : fixesIfUnsolvable();
    if (autoMayDoBetter(result))
        all.push_back({message("Problem", "Use auto"), {{"algorithm", "auto"}}});
    return all;
}

} // namespace puzzlescope
