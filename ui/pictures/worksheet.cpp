#include "ui/pictures/worksheet.h"

#include "core/base/text.h"
#include "core/run/replay.h"
#include "ui/kit/wording.h"
#include "ui/pictures/booklet.h"
#include "ui/pictures/canvas.h"
#include "ui/views/registry.h"

namespace puzzlescope::ui {
namespace {

std::unique_ptr<Track> answerOf(const Puzzle& puzzle, const Exercise& exercise, Control& control)
{
    auto track = Replay(puzzle.makeProblem(exercise.setup), exercise.answer, {}).searchTrack(control);
    track->extend(lastStep, control);
    return track;
}

/// Numbers the next cell, and pictures a moment in a share of it. Returns the rest.
QRectF addExercise(Booklet& booklet, const Puzzle& puzzle, std::size_t number, const MomentPtr& moment,
                   double share)
{
    const QRectF cell = booklet.nextCell();
    drawFittedText(booklet.painter(), cell, Qt::AlignTop, QStringLiteral("%1.").arg(number), 15,
                   Booklet::theme().text, QFont::DemiBold);
    const QRectF picture(cell.left() + 30, cell.top(), cell.width() - 40, cell.height() * share);
    paintShrunk(booklet.painter(), picture, 460, [&](QPainter& painter, const QRectF& area) {
        findPuzzleUi(puzzle).display->paintForWriting(painter, area, moment, Booklet::theme());
    });
    return {picture.bottomLeft(), QPointF(picture.right(), cell.bottom())};
}

void addExercises(Booklet& booklet, const Puzzle& puzzle, const Exercises& exercises, Control& control)
{
    const std::size_t count = exercises.items.size();
    for (std::size_t index = 0; index < count; ++index) {
        control.poll({index, count});
        const Exercise& exercise = exercises.items[index];
        const MomentPtr start = answerOf(puzzle, exercise, control)->moment({exercise.given}, {}, control);
        const QRectF rest =
            addExercise(booklet, puzzle, index + 1, start, exercises.endShowsAnswer ? 0.92 : 0.7);
        booklet.painter().setPen(QPen(Booklet::theme().edge, 0.8));
        for (int line = 24; line < rest.height(); line += 24)
            booklet.painter().drawLine(rest.topLeft() + QPointF(0, line), rest.topRight() + QPointF(0, line));
    }
}

void addKey(Booklet& booklet, const Puzzle& puzzle, const Exercises& exercises, Control& control)
{
    const std::size_t count = exercises.items.size();
    for (std::size_t index = 0; index < count; ++index) {
        control.poll({index, count});
        const Exercise& exercise = exercises.items[index];
        const auto track = answerOf(puzzle, exercise, control);
        std::vector<std::string> moves;
        track->list(
            Range{exercise.given + 1}.within(track->reached()),
            [&](const Entry& entry) {
                moves.push_back(entry.move.kind == Cell::Kind::Integer ? std::to_string(entry.move.integer)
                                                                       : std::string(entry.move.text));
            },
            control);
        const MomentPtr shown = track->moment({exercises.endShowsAnswer ? track->reached() : 0}, {}, control);
        const QRectF rest =
            addExercise(booklet, puzzle, index + 1, shown, exercises.endShowsAnswer ? 0.78 : 0.5);
        drawFittedText(
            booklet.painter(), rest.adjusted(0, 4, 0, 0), Qt::AlignTop,
            translated(
                countedMessage("Worksheet", "%1 move(s): %2").arg(moves.size()).arg(joined(moves, " "))),
            13, Booklet::theme().text);
    }
}

} // namespace

std::string Worksheet::pdf(Part part, Control& control) const
{
    const QString heading =
        title.isEmpty() ? translated(message("Worksheet", "%1: exercises").arg(puzzle.title)) : title;
    Booklet booklet(heading);
    if (part != Part::Key) {
        booklet.beginSection(heading, translated(exercises.task), {2, 3}, true);
        addExercises(booklet, puzzle, exercises, control);
    }
    if (part != Part::Exercises) {
        booklet.beginSection(
            translated(message("Worksheet", "%1: answer key, seed %2")
                           .arg(title.isEmpty() ? puzzle.title : verbatim(title.toStdString()))
                           .arg(std::to_string(seed))),
            translated(exercises.keyLegend), {2, 3});
        addKey(booklet, puzzle, exercises, control);
    }
    return booklet.finish();
}

} // namespace puzzlescope::ui
