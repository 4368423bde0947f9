#include "ui/pictures/worksheet.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/offscreen.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/io/output_file.h"

#include <QFileInfo>

namespace puzzlescope::app {

std::vector<Option> worksheetOptions()
{
    std::vector<Option> options = generateOptions();
    std::ranges::find(options, "count", &Option::name)->fallback = std::string("6");
    options.push_back(commandOption("output", Option::Kind::Text, "The PDF to write."));
    options.push_back(
        commandOption("key", Option::Kind::Text, "Write the key to this PDF, and not after the exercises."));
    options.push_back(commandOption("title", Option::Kind::Text, "The heading of each page."));
    return options;
}

int worksheetCommand(const QStringList& words)
{
    const std::vector<Option> options = worksheetOptions();
    const PuzzleArguments arguments(words, options);
    SettingsReader reader(options, arguments.command());
    for (const char* name : {"output", "key"}) {
        if ((reader.has(name) || !reader.has("output")) && !lowercase(reader.text(name)).ends_with(".pdf"))
            throw UserError(verbatim("Name a file that ends in .pdf."), name);
    }
    const QString path = QString::fromStdString(reader.text("output"));
    const QString keyPath = QString::fromStdString(reader.text("key"));
    if (QFileInfo(path).absoluteFilePath() == QFileInfo(keyPath).absoluteFilePath())
        throw UserError(verbatim("The key needs a file of its own."), "key");

    const Offscreen offscreen;
    OutputFile file(path);
    std::optional<OutputFile> key;
    if (reader.has("key"))
        key.emplace(keyPath);
    const Exercises exercises = requestedExercises(arguments, reader, ui::mostExercises, ui::deepestExercise);
    if (exercises.outcome != Outcome::Solved) {
        printError(exercises.reason.english());
        return statusOf(exercises.outcome);
    }
    TerminalProgress progress;
    using Part = ui::Worksheet::Part;
    const ui::Worksheet sheet{arguments.puzzle(), exercises, reader.integer("seed", 0, lastStep),
                              QString::fromStdString(reader.text("title"))};
    file.write(sheet.pdf(key ? Part::Exercises : Part::Both, progress));
    if (key) {
        key->write(sheet.pdf(Part::Key, progress));
        key->commit();
    }
    file.commit();
    return Solved;
}

} // namespace puzzlescope::app
