#include "app/arguments.h"
#include "app/commands.h"
#include "app/offscreen.h"
#include "app/terminal.h"
#include "core/io/output_file.h"
#include "ui/pictures/run_picture.h"

#include <QFileInfo>

namespace puzzlescope::app {
namespace {

constexpr Step mostStepsUnasked = 1000;

/// At the start most panels are empty.
bool showsEnd(const ui::PictureRequest& request, const SettingsReader& reader)
{
    return !request.panel.empty() && request.format != ui::PictureFormat::Gif && !reader.has("at");
}

void choosePanel(ui::PictureRequest& request, SettingsReader& reader)
{
    request.panel = reader.text("panel");
    if (!reader.has("view") &&
        std::ranges::count(request.problem->answerTrack({})->outline().panels, request.panel) == 0)
        request.view = View::Search;
    if (showsEnd(request, reader))
        request.at.step = mostStepsUnasked;
    if (reader.has("tree") ? reader.choice<int>("tree") == 0 : request.format != ui::PictureFormat::Gif)
        request.choices["zoom"] = "whole";
    if (reader.flag("duplicates"))
        request.choices["duplicates"] = "true";
    reader.choice<int>("language");
    request.choices["language"] = reader.recorded().at("language");
}

} // namespace

std::vector<Option> renderOptions()
{
    using enum Option::Kind;
    return {
        commandOption(
            "output", Text,
            "The file to write: a moment as .png or .svg, the run as .gif, or the answer as a .pdf handout."),
        commandOption("panel", Text,
                      "Draw this panel in place of the stage, such as tree, frontier, pseudocode or stack."),
        commandOption("at", Integer,
                      "The step or move to show, or to begin at; 0 is the start. Default: 0, but a still "
                      "panel shows the end, up to step 1000."),
        commandOption("line", Integer, "How many lines of code past that step.", "0"),
        commandOption(
            "tree", Choice,
            "All of the tree, or legible boards around the node in hand. Default: whole, but a GIF follows.",
            "", {{"whole"}, {"follow"}}),
        commandOption("duplicates", Flag, "Show the children that the tree's search skipped."),
        commandOption("language", Choice, "Of the code panel.", "pseudocode",
                      {{"pseudocode"}, {"python"}, {"java"}, {"cpp"}}),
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
        QStringList{"png", "svg", "gif", "pdf", "dot"}.indexOf(QFileInfo(path).suffix().toLower());
    if (format < 0)
        throw UserError(verbatim("Name a file that ends in .png, .svg, .gif or .pdf."), "output");
    const SetupList setups = arguments.setups();
    if (setups.size() > 1)
        throw UserError(verbatim("A picture is of one board, and this file holds several."), "file");

    ui::PictureRequest request{
        arguments.puzzle().makeProblem(setups[0]),
        reader.has("view") ? reader.choice<View>("view") : arguments.puzzle().openingView,
        static_cast<ui::PictureFormat>(format),
        {reader.has("at") ? reader.integer("at", 0, lastStep) : 0,
         static_cast<int>(reader.integer("line", 0, 1'000'000))},
        reader.has("count") ? reader.integer("count", 0, lastStep) : lastStep,
        reader.integer("frames", 2, ui::PictureRequest::mostFrames),
        {ui::parseResolution(reader.text("resolution")),
         reader.choice<int>("theme") == 0 ? &ui::Theme::light() : &ui::Theme::night()}};

    if (reader.has("panel"))
        choosePanel(request, reader);

    const Offscreen offscreen;
    OutputFile file(path);
    TerminalProgress progress;
    const ui::Picture picture = ui::renderPicture(request, progress);
    progress.clear();
    file.write(picture.bytes);
    file.commit();
    if (showsEnd(request, reader) && !picture.ending)
        printError("The run goes on beyond step " + std::to_string(mostStepsUnasked) +
                   ", which this shows. Give --at for another.");
    else if (!picture.summary.empty() && !showsEnd(request, reader))
        printError(picture.summary.english());
    if (!picture.ending || picture.ending->outcome == Outcome::Solved)
        return Solved;
    printError(request.problem->explain(*picture.ending).english());
    return statusOf(picture.ending->outcome);
}

} // namespace puzzlescope::app
