#include "core/tiles/boards/board_reader.h"
#include "core/tiles/puzzle.h"
#include "core/tiles/setup.h"

namespace puzzlescope::tiles {
namespace {

/// Each line of a student's list of exercises names its goal, and any cost, in a comment. Empty for any other
/// file.
std::string optionInComments(std::string_view text, const std::string& name)
{
    constexpr std::string_view comment = " # tiles --";
    const std::string option = "--" + name + " \"";
    std::string_view found;
    for (auto at = text.find(comment); at != std::string_view::npos; at = text.find(comment, at)) {
        const std::string_view line = text.substr(at, text.find('\n', at) - at);
        at += line.size();
        if (line.find(option) == std::string_view::npos)
            continue;
        const std::string_view rest = line.substr(line.find(option) + option.size());
        const std::string_view value = rest.substr(0, rest.find('"'));
        if (!found.empty() && value != found)
            throw UserError(
                message("Tiles", "These exercises have different goals. Give each goal a file of its own."));
        found = value;
    }
    return std::string(found);
}

SetupList readBoardFile(std::string_view text, const Settings& given)
{
    SetupList setups(given, "start");
    for (const char* name : {"goal", "cost"}) {
        if (std::string value = given.contains(name) ? "" : optionInComments(text, name); !value.empty())
            setups.common()[name] = std::move(value);
    }
    readPuzzles(text, givenSize(given), [&](const WrittenPuzzle& written) {
        setups.add(boardText(written.start));
        // A goal that was asked for outranks the file's.
        if (written.goal)
            setups.common().emplace("goal", boardText(*written.goal));
    });
    return setups;
}

/// A flat list that is not square may have the shape of the board on the stage.
Settings shapeOf(const Settings& open)
{
    return {{"size", open.at("size")}};
}

/// Returns the changes that put a board on the stage. The goal, cost and heuristic stay unless they don't fit
/// it.
Settings changesForBoard(const Settings& open, const Settings& read)
{
    Settings changes = read;
    changes["size"] = "";
    for (const char* option : {"goal", "cost", "heuristic"}) {
        Settings tried = changes;
        tried.insert(open.begin(), open.end());
        std::erase_if(tried, [](const auto& setting) { return setting.second.empty(); });
        try {
            puzzle().makeProblem(puzzle().applicable(tried));
        } catch (const UserError& error) {
            if (error.option() == option)
                changes[option] = "";
        }
    }
    return changes;
}

} // namespace

const SetupFiles& boardFiles()
{
    static const SetupFiles files{"start", readBoardFile, shapeOf, changesForBoard};
    return files;
}

} // namespace puzzlescope::tiles
