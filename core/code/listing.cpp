#include "core/code/listing.h"

#include "core/base/text.h"

#include <QFile>

#include <stdexcept>

namespace puzzlescope {
namespace {

constexpr std::array<CodeLanguage, 3> allCodeLanguages{{
    {"python", "Python", "py", "#",
     "and break class continue def elif else except False for from global if import in is lambda None not or "
     "raise return True try while with yield"},
    {"java", "Java", "java", "//",
     "boolean continue double else false for if int long new null return static true var void while char"},
    {"cpp", "C++", "cpp", "//",
     "auto bool char const continue double else false for if int return true uint64_t void while"},
}};

/// Reads a template, with the templates that it includes.
std::string sourceOf(std::string_view name, const CodeLanguage& language)
{
    QFile file(
        QString::fromStdString(":/listings/" + std::string(name) + '.' + std::string(language.suffix)));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw std::logic_error(file.fileName().toStdString() + " is missing");
    const std::string include = std::string(language.comment) + "@ include ";
    std::string source;
    while (!file.atEnd()) {
        const std::string line = file.readLine().toStdString();
        source += trimmed(line).starts_with(include)
                      ? sourceOf(trimmed(line).substr(include.size()), language)
                      : line;
    }
    return source;
}

} // namespace

std::span<const CodeLanguage> codeLanguages()
{
    return allCodeLanguages;
}

const CodeLanguage* findCodeLanguage(std::string_view name)
{
    const auto found = std::ranges::find(allCodeLanguages, name, &CodeLanguage::name);
    return found == allCodeLanguages.end() ? nullptr : &*found;
}

Listing makeListing(const Puzzle& puzzle, const Program& program, const CodeLanguage& language)
{
    std::string source = sourceOf(puzzle.name, language);
    for (const auto& [name, value] : program.values)
        source = replaced(source, std::string("${").append(name).append("}"), value);

    const std::string marker = std::string(language.comment) + '@';
    Listing listing;
    // Whether each enclosing "@if" holds.
    std::vector<bool> holds;
    // The indent of the "@show" in force.
    std::optional<std::size_t> margin;
    for (const std::string_view line : split(trimmed(source), "\n")) {
        const std::size_t markerAt = std::min(line.find(marker), line.size());
        const auto marks = words(line.substr(std::min(markerAt + marker.size(), line.size())));
        const std::string_view code = trimmed(line.substr(0, markerAt));
        const std::size_t indent = trimmed(line).empty() ? 0 : line.find_first_not_of(' ');
        const std::string_view command = code.empty() && !marks.empty() ? marks[0] : std::string_view();
        if (command == "if") {
            holds.push_back(std::any_of(marks.begin() + 1, marks.end(), [&](std::string_view name) {
                return program.switches.contains(name);
            }));
        } else if (command == "else") {
            holds.back().flip();
        } else if (command == "end") {
            holds.pop_back();
        } else if (std::ranges::count(holds, false) > 0) {
            continue;
        } else if (!command.empty()) {
            margin = command == "show" ? std::optional(indent) : std::nullopt;
        } else {
            listing.wholeProgram.append(indent, ' ').append(code) += '\n';
            // One empty line is enough in a panel.
            if (!margin || (code.empty() && (listing.lines.empty() || listing.lines.back().text.empty())))
                continue;
            listing.lines.push_back(
                {static_cast<int>(indent - std::min(indent, *margin)) / 4, std::string(code)});
            for (const std::string_view name : marks)
                listing.lines.back().tags.push_back(program.tags.at(std::string(name)));
        }
    }
    return listing;
}

} // namespace puzzlescope
