#include "app/commands.h"
#include "app/terminal.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/tiles/setup.h"
#include "core/tiles/tables/table_cache.h"

namespace puzzlescope::app {
namespace {

using tiles::TableKind;
using tiles::TableSpec;

/// Returns the cached files that match the options given.
std::vector<tiles::CachedFile> chosenFiles(const Settings& given, const TableSpec& spec)
{
    const std::string shape = spec.name().substr(0, spec.name().rfind('-') + 1);
    const std::string prefix = given.contains("goal")   ? shape
                               : given.contains("size") ? spec.size.text() + '-'
                                                        : "";
    const std::string suffix = given.contains("tables") ? lowercase(trimmed(given.at("tables"))) : "";
    std::vector<tiles::CachedFile> files = tiles::cachedTables();
    std::erase_if(files, [&](const tiles::CachedFile& file) {
        return !file.name.starts_with(prefix) || !file.name.ends_with(suffix);
    });
    return files;
}

void printFiles(const std::vector<tiles::CachedFile>& files, const std::string& prefix)
{
    for (const tiles::CachedFile& file : files)
        print(prefix + file.name + '\t' + byteSizeText(static_cast<double>(file.bytes)) + '\n');
}

} // namespace

std::vector<Option> tablesOptions()
{
    using enum Option::Kind;
    return {commandOption("tables", Choice, "Which pattern databases.", "compact", {{"compact"}, {"large"}}),
            commandOption("size", Text, "N or COLSxROWS, up to 16 cells.", "4"),
            commandOption("goal", Text, "The goal, as in solve tiles. Only the blank's cell matters.",
                          "blank-last"),
            commandOption("threads", Integer, "Build with at most this many threads.")};
}

int tablesCommand(const QStringList& words)
{
    const QString action = words.value(0);
    if (action != u"build" && action != u"list" && action != u"clear")
        throw UserError(verbatim("Say what to do with the tables: build, list or clear."));
    const std::vector<Option> options = tablesOptions();
    const Settings given = parseOptions(words.mid(1), options);
    SettingsReader reader(options, given);
    const tiles::Board goal = tiles::givenGoal(given, {4, 4});
    tiles::requireTableSize(goal.size(), "size");
    const TableSpec spec = TableSpec::forGoal(goal, reader.choice<TableKind>("tables"));

    if (action == u"build") {
        TerminalProgress progress;
        const auto threads =
            static_cast<unsigned>(reader.has("threads") ? reader.integer("threads", 1, 1024) : 0);
        if (const Message failure = tiles::loadTables(spec, threads, progress).saveFailure; !failure.empty())
            throw UserError(failure);
        printFiles({{spec.name(), spec.entries()}}, "");
        return Solved;
    }
    const std::vector<tiles::CachedFile> files = chosenFiles(given, spec);
    if (action == u"clear")
        tiles::clearTables(files);
    printFiles(files, action == u"clear" ? "removed " : "");
    printError((files.empty() ? "No such tables are in " : "Tables are kept in ") + tiles::tableFolder());
    return Solved;
}

} // namespace puzzlescope::app
