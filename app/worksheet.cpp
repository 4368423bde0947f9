#include "ui/pictures/worksheet.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/offscreen.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/io/output_file.h"

namespace puzzlescope::app {

std::vector<Option> worksheetOptions()
{
    std::vector<Option> options = generateOptions();
    std::ranges::find(options, "count", &Option::name)->fallback = std::string("6");
    options.push_back(commandOption("output", Option::Kind::Text, "The PDF to write."));
    return options;
}

int worksheetCommand(const QStringList& words)
{
    const std::vector<Option> options = worksheetOptions();
    const PuzzleArguments arguments(words, options);
    SettingsReader reader(options, arguments.command());
    if (!lowercase(reader.text("output")).ends_with(".pdf"))
        throw UserError(verbatim("Name a file that ends in .pdf."), "output");

    const Offscreen offscreen;
    OutputFile file(QString::fromStdString(reader.text("output")));
    const Exercises exercises = requestedExercises(arguments, reader, ui::mostExercises, ui::deepestExercise);
    if (exercises.outcome != Outcome::Solved) {
        printError(exercises.reason.english());
        return statusOf(exercises.outcome);
    }
    TerminalProgress progress;
    file.write(
        ui::worksheetPdf(arguments.puzzle(), exercises, reader.integer("seed", 0, lastStep), progress));
    file.commit();
    return Solved;
}

} // namespace puzzlescope::app
