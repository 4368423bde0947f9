#include "app/arguments.h"

#include "core/base/text.h"
#include "core/run/registry.h"
#include "core/text/text_file.h"

#include <QCommandLineParser>

namespace puzzlescope::app {
namespace {

SetupList readSetupFile(const Puzzle& puzzle, const std::string& path, const Settings& given)
{
    const std::string text = readTextFile(QString::fromStdString(path));
    try {
        return puzzle.files->read(text, given);
    } catch (const UserError& error) {
        if (!error.option().empty())
            throw;
        throw UserError(verbatim((path == "-" ? "standard input" : path) + ": " + error.what()));
    }
}

} // namespace

const Puzzle& namedPuzzle(const QStringList& words)
{
    if (!words.isEmpty() && !words.first().startsWith(u'-'))
        return findPuzzle(words.first().toStdString());
    std::vector<std::string> names;
    for (const Puzzle* puzzle : puzzles())
        names.push_back(puzzle->name);
    throw UserError(verbatim("Name a puzzle first: " + joined(names, ", ") + '.'));
}

Option commandOption(const std::string& name, Option::Kind kind, std::string_view help,
                     const std::string& defaultValue, std::vector<Choice> choices)
{
    return {name,           kind,         Option::Group::Setup, verbatim("It"),
            verbatim(help), defaultValue, std::move(choices)};
}

Settings parseOptions(const QStringList& words, const std::vector<Option>& options, QStringList* others)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option& option : options) {
        parser.addOption({QString::fromStdString(option.name), QString(),
                          option.kind == Option::Kind::Flag ? QString() : QStringLiteral("value")});
    }
    if (!parser.parse(QStringList{QString()} + words))
        throw UserError(verbatim(parser.errorText().toStdString() + " Add --help to see the options."));
    if (others) {
        *others = parser.positionalArguments();
    } else if (!parser.positionalArguments().isEmpty()) {
        throw UserError(
            verbatim("Unexpected \"" + excerpt(parser.positionalArguments().first().toStdString()) +
                     "\". A value goes after its option's name, and needs quotes if it has spaces."));
    }
    Settings given;
    for (const Option& option : options) {
        const QString name = QString::fromStdString(option.name);
        if (parser.isSet(name))
            given[option.name] =
                option.kind == Option::Kind::Flag ? "true" : parser.value(name).toStdString();
    }
    return given;
}

PuzzleArguments::PuzzleArguments(const QStringList& words, const std::vector<Option>& commandOptions,
                                 QStringList* others)
    : m_puzzle(namedPuzzle(words))
{
    std::vector<Option> options = m_puzzle.options;
    // A subcommand that draws boards has a --seed of its own, which hides that of the algorithms.
    std::erase_if(options, [&](const Option& option) {
        return std::ranges::count(commandOptions, option.name, &Option::name) > 0;
    });
    options.insert(options.end(), commandOptions.begin(), commandOptions.end());
    if (m_puzzle.files)
        options.push_back(fileOption());
    m_setup = parseOptions(words.mid(1), options, others);
    for (const Option& option : commandOptions)
        m_command.insert(m_setup.extract(option.name));
    if (const auto file = m_setup.extract("file"))
        m_file = file.mapped();
    if (m_file && m_setup.contains(m_puzzle.files->option))
        throw UserError(verbatim("Give --" + m_puzzle.files->option + " or --file, not both."));
}

SetupList PuzzleArguments::setups() const
{
    return m_file ? readSetupFile(m_puzzle, *m_file, m_setup) : SetupList(m_setup);
}

Settings PuzzleArguments::onlySetup() const
{
    const SetupList all = setups();
    if (all.size() > 1)
        throw UserError(verbatim("This command takes one board, and this file holds several."), "file");
    return all[0];
}

Option PuzzleArguments::fileOption()
{
    return commandOption(
        "file", Option::Kind::Text,
        "Read the start, a start and a goal, or a list of starts from a file; - is standard input.");
}

SceneArguments::SceneArguments(const QStringList& words, const std::vector<Option>& commandOptions)
{
    if (!words.first().startsWith(u'-'))
        throw UserError(verbatim("A scene has its own puzzle and set-up, so name none."), "scene");
    command = parseOptions(words, commandOptions);
    const std::string path = command["scene"];
    const std::string text = readTextFile(QString::fromStdString(path));
    try {
        ProgressMonitor unhindered;
        scene = readScene(text, unhindered);
    } catch (const UserError& error) {
        throw UserError(verbatim(path + ": " + error.what()));
    }
}

bool hasOption(const QStringList& words, QStringView option)
{
    return std::ranges::any_of(words,
                               [option](const QString& word) { return word.section(u'=', 0, 0) == option; });
}

Option SceneArguments::option()
{
    return commandOption("scene", Option::Kind::Text,
                         "A scene or a lesson, in place of the puzzle and its set-up.");
}

} // namespace puzzlescope::app
