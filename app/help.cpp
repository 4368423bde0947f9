#include "app/help.h"

#include "app/arguments.h"
#include "core/base/text.h"
#include "core/run/registry.h"

namespace puzzlescope::app {
namespace {

/// The word that stands for an option's value. One that is not listed here is N, or its own name in capitals.
std::string placeholderOf(const Option& option, const std::string& owner)
{
    static const Settings placeholders{{"algorithm", "NAME"},
                                       {"algorithms", "LIST"},
                                       {"assignment", "FILE"},
                                       {"depths", "LIST"},
                                       {"sizes", "LIST"},
                                       {"temperature", "T"},
                                       {"cooling", "C"},
                                       {"feedback", "FOLDER"},
                                       {"gradebook", "FILE"},
                                       {"homework", "FILE"},
                                       {"id-columns", "LIST"},
                                       {"instructions", "TEXT"},
                                       {"memory-limit", "MB"},
                                       {"name-columns", "LIST"},
                                       {"output", "FILE"},
                                       {"panel", "NAME"},
                                       {"plot", "FILE"},
                                       {"resolution", "WxH"},
                                       {"roster", "FILE"},
                                       {"scene", "FILE"},
                                       {"score-column", "HEADING"},
                                       {"tables goal", "BOARD"},
                                       {"time-limit", "SECONDS"},
                                       {"title", "TEXT"},
                                       {"values", "FILE"},
                                       {"weight", "W"},
                                       {"worksheet key", "FILE"},
                                       {"worksheet output", "PATH"}};
    for (const Puzzle* puzzle : puzzles()) {
        if (puzzle->name == owner && puzzle->placeholders.contains(option.name))
            return puzzle->placeholders.at(option.name);
    }
    for (const std::string& key : {owner + ' ' + option.name, option.name}) {
        if (placeholders.contains(key))
            return placeholders.at(key);
    }
    if (option.kind == Option::Kind::Integer || option.kind == Option::Kind::Decimal)
        return "N";
    return QString::fromStdString(option.name).toUpper().toStdString();
}

/// A term, and its meaning wrapped in a column beside it, or beneath it if the term is too long.
std::string helpEntry(const std::string& term, const std::string& meaning, std::size_t indent)
{
    constexpr std::size_t width = 100;
    std::string text;
    std::string line = "  " + term;
    if (line.size() + 2 > indent)
        text = std::exchange(line, {}) + '\n';
    line.resize(indent - 1, ' ');
    for (const std::string_view word : words(meaning)) {
        if (line.size() + 1 + word.size() > width)
            text += std::exchange(line, std::string(indent - 1, ' ')) + '\n';
        line.append(" ").append(word);
    }
    return text + line + '\n';
}

std::string optionsHelp(const std::string& owner, const std::vector<Option>& options)
{
    std::string text = options.empty() ? "" : "\nOptions for " + owner + ":\n";
    for (const Option& option : options) {
        std::string term = "--" + option.name;
        std::string meaning = option.help.english();
        std::vector<std::string> values;
        if (option.kind == Option::Kind::Choice)
            std::ranges::transform(option.choices, std::back_inserter(values), &Choice::value);
        if (!values.empty() && joined(values, "|").size() <= 48) {
            term += ' ' + joined(values, "|");
        } else if (option.kind != Option::Kind::Flag) {
            term += ' ' + placeholderOf(option, owner);
            meaning += values.empty() ? "" : " One of: " + joined(values, ", ") + '.';
        }
        if (option.name == "algorithm")
            meaning += " \"puzzlescope list\" explains each.";
        text += helpEntry(
            term, meaning + (option.defaultValue.empty() ? "" : " Default: " + option.defaultValue + '.'),
            28);
    }
    return text;
}

std::string_view firstWord(std::string_view text)
{
    return text.substr(0, text.find(' '));
}

bool isFormFor(const std::string& form, const Puzzle& puzzle)
{
    return firstWord(form) == "PUZZLE" || firstWord(form) == puzzle.name;
}

/// Adds to the help of an algorithm's option the names of the algorithms that take it.
void nameTakers(Option& option, const Puzzle& puzzle)
{
    std::vector<std::string> takers;
    for (const AlgorithmInfo& algorithm : puzzle.algorithms) {
        if (algorithm.takes(option.name))
            takers.push_back(algorithm.name);
    }
    if (!takers.empty())
        option.help = sentences(option.help, verbatim("For " + joined(takers, ", ") + '.'));
}

/// Returns the puzzle's options that a subcommand takes, given the subcommand's own.
std::vector<Option> applicableOptions(const Subcommand& subcommand, const std::vector<Option>& own,
                                      const Puzzle& puzzle)
{
    std::vector<Option> options = puzzle.options;
    if (puzzle.files)
        options.insert(options.begin() + 1, PuzzleArguments::fileOption());
    const auto isOwn = [&own](const std::string& name) {
        return std::ranges::count(own, name, &Option::name) > 0;
    };
    std::erase_if(options, [&](const Option& option) {
        if (!subcommand.onlyOptions.empty())
            return std::ranges::count(subcommand.onlyOptions, option.name) == 0;
        const bool isReplaced =
            isOwn(option.name) || (isOwn("sizes") && option.name == puzzle.growth.sizeOption);
        return isReplaced || std::ranges::count(subcommand.unusedGroups, option.group) > 0 ||
               std::ranges::count(subcommand.unusedOptions, option.name) > 0;
    });
    for (Option& option : options) {
        if (subcommand.onlyOptions.empty())
            nameTakers(option, puzzle);
        else if (option.group == Option::Group::Algorithm)
            // The subcommand runs no algorithm, so an algorithm's default does not apply.
            option.defaultValue.clear();
    }
    return options;
}

/// Removes an option, and those that go with it, whose help begins "With --NAME,".
void removeOption(std::vector<Option>& options, std::string_view dashedName)
{
    const std::vector<Option> before = options;
    std::erase_if(options, [&](const Option& option) { return "--" + option.name == dashedName; });
    for (const Option& option : before) {
        if (option.help.english().starts_with("With " + std::string(dashedName) + ','))
            removeOption(options, "--" + option.name);
    }
}

std::string examplesHelp(std::vector<Subcommand::Example> examples, const Puzzle* puzzle)
{
    const auto isOfAnother = [puzzle](const Subcommand::Example& example) {
        return puzzle &&
               std::ranges::count(words(example.commands.back()), std::string_view(puzzle->name)) == 0;
    };
    if (!std::ranges::all_of(examples, isOfAnother))
        std::erase_if(examples, isOfAnother);
    std::string text = examples.size() == 1 ? "\nExample:\n" : "\nExamples:\n";
    for (const Subcommand::Example& example : examples) {
        text += "  " + example.purpose + ":\n";
        for (const std::string& command : example.commands)
            text += "    puzzlescope " + command + '\n';
    }
    return text;
}

} // namespace

std::string overviewHelp(const std::vector<Subcommand>& all)
{
    constexpr std::size_t indent = 14;
    std::string text = R"(Solves and animates the Tower of Hanoi, the Knight's Tour and sliding-tile puzzles.

Usage:
  puzzlescope [FILE]                         Open the window; - is standard input
  puzzlescope SUBCOMMAND [PUZZLE] [OPTIONS]  Run one of the subcommands below
  puzzlescope SUBCOMMAND [PUZZLE] --help     Show its options, with an example
  puzzlescope --version                      Print the version

Subcommands:
)";
    for (const Subcommand& subcommand : all)
        text += helpEntry(subcommand.name, subcommand.summary, indent);
    text += "\nPuzzles:\n";
    for (const Puzzle* puzzle : puzzles())
        text += helpEntry(puzzle->name, puzzle->title.english(), indent);
    return text + R"(
Exit status:
  0           Solved
  1           Unsolvable, stuck, or an answer that fails
  2           Bad input, or a file error
  3           A limit was reached
)";
}

std::string subcommandHelp(const Subcommand& subcommand, std::string_view puzzleName)
{
    std::vector<std::string> names;
    const Puzzle* puzzle = nullptr;
    for (const Puzzle* each : puzzles()) {
        if (std::ranges::none_of(subcommand.forms,
                                 [each](const std::string& form) { return isFormFor(form, *each); }))
            continue;
        names.push_back(each->name);
        if (each->name == puzzleName)
            puzzle = each;
    }
    if (names.size() == 1)
        puzzle = &findPuzzle(names.front());

    std::string text = subcommand.summary + ".\n\nUsage:\n";
    std::vector<Option> own =
        puzzle && subcommand.optionsFor ? subcommand.optionsFor(*puzzle) : subcommand.options;
    for (const std::string& form : subcommand.forms) {
        if (puzzle && !isFormFor(form, *puzzle))
            removeOption(own, firstWord(form));
        else
            text += "  puzzlescope " + subcommand.name + (form.empty() ? "" : " ") +
                    replaced(form, "PUZZLE", puzzle ? puzzle->name : "PUZZLE") + '\n';
    }
    text += optionsHelp(subcommand.name, own);
    if (puzzle)
        text += optionsHelp(puzzle->name, applicableOptions(subcommand, own, *puzzle));
    else if (!names.empty())
        text += "\nFor a puzzle's own options, run: puzzlescope " + subcommand.name + ' ' +
                joined(names, "|") + " --help\n";
    return text + examplesHelp(subcommand.examples, puzzle);
}

} // namespace puzzlescope::app
