#include "app/commands.h"
#include "app/help.h"
#include "app/terminal.h"
#include "core/base/input_files.h"
#include "core/base/platform.h"
#include "core/run/registry.h"

#include <QCoreApplication>
#include <QFileInfo>

using namespace puzzlescope;
using namespace puzzlescope::app;

namespace {

/// Leaves out "help" as the first word, and "--help" and "-h" anywhere before "--".
QStringList withoutHelpWords(const QStringList& words)
{
    QStringList kept;
    for (const QString& word : words.mid(words.first() == u"help" ? 1 : 0)) {
        if ((word != u"--help" && word != u"-h") || kept.contains(u"--"))
            kept << word;
    }
    return kept;
}

int dispatch(const QStringList& words)
{
    if (words.isEmpty())
        return openWindow({});
    const std::vector<Subcommand> all = subcommands();
    if (const QStringList topic = withoutHelpWords(words); topic != words) {
        const auto found = std::ranges::find(all, topic.value(0).toStdString(), &Subcommand::name);
        print(found == all.end() ? overviewHelp(all) : subcommandHelp(*found, topic.value(1).toStdString()));
        return Solved;
    }
    const QString& command = words.first();
    const std::string name = command.toStdString();
    const QStringList rest = words.mid(1);
    if (command == u"--version") {
        print("puzzlescope " PUZZLESCOPE_VERSION "\n");
        return Solved;
    }
    if (const auto found = std::ranges::find(all, name, &Subcommand::name); found != all.end())
        return found->run(rest);
    if (command.startsWith(u'-') && command != u"-")
        throw UserError(verbatim("Unknown option '" + name + "'. See puzzlescope --help."));
    if (std::ranges::count(puzzles(), name, &Puzzle::name) > 0 && !QFileInfo(command).isFile())
        throw UserError(verbatim("Name a subcommand first, as in \"puzzlescope show " + name +
                                 "\". See puzzlescope --help."));
    if (!rest.isEmpty())
        throw UserError(verbatim("There is no command \"" + name + "\". See puzzlescope --help."));
    return openWindow(command);
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName(QStringLiteral("puzzlescope"));
    QCoreApplication::setApplicationVersion(QStringLiteral(PUZZLESCOPE_VERSION));
    prepareProcess();
    protectInputFiles(true);
    try {
        return dispatch(commandLineWords(argc, argv));
    } catch (const UserError& error) {
        printError((error.option().empty() ? "" : "--" + error.option() + ": ") + error.what());
        showErrorIfNoConsole(error.what());
        return BadInput;
    } catch (const std::bad_alloc&) {
        printError(outOfMemory().english());
        return LimitReached;
    }
}
