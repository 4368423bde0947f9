#include "app/arguments.h"
#include "app/commands.h"
#include "app/offscreen.h"
#include "app/terminal.h"
#include "core/io/output_file.h"
#include "ui/pictures/run_picture.h"

#include <QFileInfo>

namespace puzzlescope::app {

std::vector<Option> renderOptions()
{
    using enum Option::Kind;
    return {
        commandOption(
            "output", Text,
            "The file to write: a moment as .png or .svg, the run as .gif, or the answer as a .pdf handout."),
        commandOption("at", Integer, "The step or move to show, or to begin at; 0 is the start.", "0"),
        commandOption("view", Choice, "Count the search's steps, or the answer's moves.", "",
                      {{"search"}, {"answer"}}),
        commandOption("count", Integer, "How many steps a GIF or a PDF goes on for."),
        commandOption("frames", Integer,
                      "The most frames of a GIF or boards of a PDF; longer runs are sampled.",
                      std::to_string(ui::PictureRequest().frames)),
        commandOption("resolution", Text, "In pixels.", "1280x720"),
        commandOption("theme", Choice, "A PDF is always light.", "light", {{"light"}, {"dark"}})};
}

int renderCommand(const QStringList& words)
{
    const std::vector<Option> options = renderOptions();
    const PuzzleArguments arguments(words, options);
    SettingsReader reader(options, arguments.command());
    const QString path = QString::fromStdString(reader.text("output"));
    const qsizetype format =
        QStringList{"png", "svg", "gif", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    if (format < 0)
        throw UserError(verbatim("Name a file that ends in .png, .svg, .gif or .pdf."), "output");
    const SetupList setups = arguments.setups();
    if (setups.size() > 1)
        throw UserError(verbatim("A picture is of one board, and this file holds several."), "file");

    const ui::PictureRequest request{
        arguments.puzzle().makeProblem(setups[0]),
        reader.has("view") ? reader.choice<View>("view") : arguments.puzzle().openingView,
        static_cast<ui::PictureFormat>(format),
        {reader.integer("at", 0, lastStep)},
        reader.has("count") ? reader.integer("count", 0, lastStep) : lastStep,
        reader.integer("frames", 2, ui::PictureRequest::mostFrames),
        {ui::parseResolution(reader.text("resolution")),
         reader.choice<int>("theme") == 0 ? &ui::Theme::light() : &ui::Theme::night()}};

    const Offscreen offscreen;
    OutputFile file(path);
    TerminalProgress progress;
    const ui::Picture picture = ui::renderPicture(request, progress);
    progress.clear();
    file.write(picture.bytes);
    file.commit();
    if (!picture.summary.empty())
        printError(picture.summary.english());
    if (!picture.ending || picture.ending->outcome == Outcome::Solved)
        return Solved;
    printError(request.problem->explain(*picture.ending).english());
    return statusOf(picture.ending->outcome);
}

} // namespace puzzlescope::app
