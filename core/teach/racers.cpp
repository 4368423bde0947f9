#include "core/teach/racers.h"

#include "core/base/text.h"

namespace puzzlescope {

namespace {

const AlgorithmInfo& racerAlgorithm(const Puzzle& puzzle, std::string_view racer)
{
    SettingsReader reader(puzzle.options, {{"algorithm", std::string(split(racer, ":").front())}});
    return puzzle.readAlgorithm(reader);
}

std::pair<const Option*, std::string> racerOption(const AlgorithmInfo& algorithm, std::string_view text)
{
    const auto equals = text.find('=');
    for (const Option& option : algorithm.options) {
        if (equals != std::string_view::npos && text.substr(0, equals) == option.name)
            return {&option, std::string(text.substr(equals + 1))};
        if (std::ranges::count(option.choices, text, &Choice::value) > 0)
            return {&option, std::string(text)};
    }
    throw UserError(message("Race", "%1 has no option \"%2\".").arg(algorithm.name).arg(excerpt(text)),
                    "algorithms");
}

} // namespace

Settings racerSettings(const Puzzle& puzzle, Settings base, std::string_view racer)
{
    const AlgorithmInfo& algorithm = racerAlgorithm(puzzle, racer);
    base["algorithm"] = algorithm.name;
    const auto parts = split(racer, ":");
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const auto [option, value] = racerOption(algorithm, part);
        base[option->name] = value;
    }
    return puzzle.applicable(std::move(base));
}

Message racerTitle(const Puzzle& puzzle, std::string_view racer)
{
    const AlgorithmInfo& algorithm = racerAlgorithm(puzzle, racer);
    Message title = algorithm.title;
    const auto parts = split(racer, ":");
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const auto [option, value] = racerOption(algorithm, part);
        const auto choice = std::ranges::find(option->choices, value, &Choice::value);
        title = message("Race", "%1: %2")
                    .arg(title)
                    .arg(choice == option->choices.end() ? verbatim(part) : choice->label);
    }
    return title;
}

std::vector<Choice> usualRacers(const Puzzle& puzzle)
{
    std::vector<Choice> racers;
    const auto add = [&](const std::string& racer) { racers.push_back({racer, racerTitle(puzzle, racer)}); };
    for (const AlgorithmInfo& algorithm : puzzle.algorithms) {
        const Option* const first = algorithm.options.empty() ? nullptr : &algorithm.options.front();
        if (!first || first->kind != Option::Kind::Choice) {
            add(algorithm.name);
            continue;
        }
        for (const Choice& choice : first->choices)
            add(algorithm.name + ':' + choice.value);
    }
    return racers;
}

std::vector<std::string> usualRace(const Puzzle& puzzle, const Settings& setup)
{
    std::vector<std::string> racers = puzzle.racers;
    const auto refusing = std::stable_partition(racers.begin(), racers.end(), [&](const std::string& racer) {
        try {
            return puzzle.makeProblem(racerSettings(puzzle, setup, racer)) != nullptr;
        } catch (const UserError&) {
            return false;
        }
    });
    racers.resize(std::clamp<std::size_t>(refusing - racers.begin(), 2, 3));
    return racers;
}

std::vector<std::string> racersOf(const Problem& problem, const std::vector<std::string>& chosen)
{
    return chosen.empty() ? usualRace(problem.puzzle(), problem.settings()) : chosen;
}

} // namespace puzzlescope
