#pragma once

#include "core/formats/scene.h"
#include "core/run/problem.h"

#include <QStringList>

namespace puzzlescope::app {

/// The puzzle that the first word names. Throws UserError.
const Puzzle& namedPuzzle(const QStringList& words);

/// An option of a subcommand's own.
Option commandOption(const std::string& name, Option::Kind kind, std::string_view help,
                     const std::string& defaultValue = {}, std::vector<Choice> choices = {});

/// Reads "--name value" words against their options. Other words go to `others`, if given. Throws UserError.
Settings parseOptions(const QStringList& words, const std::vector<Option>& options,
                      QStringList* others = nullptr);

bool hasOption(const QStringList& words, QStringView option);

/// The words "PUZZLE SETUP …" that follow a subcommand.
class PuzzleArguments {
public:
    /// Parses the words. Those that are not options go to `others`, if given. Throws UserError.
    PuzzleArguments(const QStringList& words, const std::vector<Option>& commandOptions,
                    QStringList* others = nullptr);

    const Puzzle& puzzle() const { return m_puzzle; }
    /// The subcommand's own options.
    const Settings& command() const { return m_command; }
    /// One set-up, or one for each puzzle in the file that was named. Throws UserError.
    SetupList setups() const;

    /// The set-up, for a subcommand that can't take a file of several. Throws UserError.
    Settings onlySetup() const;

    static Option fileOption();

private:
    const Puzzle& m_puzzle;
    Settings m_setup;
    Settings m_command;
    std::optional<std::string> m_file;
};

/// The words "--scene FILE …", which some subcommands take in place of a puzzle and its set-up.
struct SceneArguments {
    /// Throws UserError.
    SceneArguments(const QStringList& words, const std::vector<Option>& commandOptions);

    static Option option();

    Settings command;
    Scene scene;
};

} // namespace puzzlescope::app
