#include "core/knight/obstacle.h"

#include <algorithm>

namespace puzzlescope::knight {
namespace {

using Picture = Obstacle::Picture;

/// A square's coordinates along the board's longer side and across it.
struct Lengthwise {
    int along;
    int across;
};

Lengthwise lengthwise(GridSize size, Square square)
{
    if (size.columns >= size.rows)
        return {size.columnOf(square), size.rowOf(square)};
    return {size.rowOf(square), size.columnOf(square)};
}

bool onInnerLine(GridSize size, Square square)
{
    const int line = size.rows == 4 ? size.rowOf(square) : size.columnOf(square);
    return line == 1 || line == 2;
}

bool hasCornerColour(GridSize size, Square square)
{
    return (size.columnOf(square) + size.rowOf(square)) % 2 == 0;
}

/// Whether the knight can get from `start` to a square. The board must be 3×3, or less than 3 wide.
bool isReachable(GridSize size, Square start, Square square)
{
    const int width = std::min(size.columns, size.rows);
    if (width == 3)
        return (start == 4) == (square == 4);
    if (width == 1)
        return square == start;
    const Lengthwise from = lengthwise(size, start);
    const Lengthwise to = lengthwise(size, square);
    return (to.along - from.along + 2 * (to.across - from.across)) % 4 == 0;
}

std::optional<Obstacle> closedObstacle(GridSize size, int width, int length)
{
    if (size.cells() % 2 == 1) {
        return Obstacle{message("Knight",
                                "Every jump changes colour, so a closed tour needs as many light squares as "
                                "dark. This board has %1 of one colour and %2 of the other.")
                            .arg(size.cells() / 2 + 1)
                            .arg(size.cells() / 2),
                        Picture::Colours};
    }
    if (width == 4 || length == 4) {
        return Obstacle{
            message("Knight", "On a board 4 wide, every jump from an outer line lands on an inner one, so a "
                              "closed tour would alternate between them. It alternates colours too, so it "
                              "would reach only one colour of the outer lines."),
            Picture::Lines};
    }
    if (width == 3 && length <= 8)
        return Obstacle{
            message("Knight", "By Schwenk's theorem, the boards 3×4, 3×6 and 3×8 have no closed tour.")};
    return std::nullopt;
}

std::optional<Obstacle> openObstacle(GridSize size, Square start, int width, int length)
{
    if (size.cells() % 2 == 1 && !hasCornerColour(size, start)) {
        return Obstacle{
            message("Knight", "Every jump changes colour, so a tour must start on the corners' colour, which "
                              "has %1 squares. This start is on the other, which has only %2.")
                .arg(size.cells() / 2 + 1)
                .arg(size.cells() / 2),
            Picture::Colours};
    }
    if ((width == 3 && (length == 5 || length == 6)) || (width == 4 && length == 4))
        return Obstacle{
            message("Knight", "Exhaustive search shows that this board has no tour from any square.")};
    if ((width == 4 || length == 4) && onInnerLine(size, start)) {
        return Obstacle{
            message("Knight", "On a board 4 wide, every jump from an outer line lands on an inner one, so a "
                              "tour from an inner line would alternate between them. It alternates colours "
                              "too, so it would reach only one colour of the outer lines."),
            Picture::Lines};
    }
    const auto [along, across] = lengthwise(size, start);
    if (width == 3 && across == 1 &&
        ((length == 7 && along == 3) || (length == 8 && (along == 2 || along == 5))))
        return Obstacle{
            message("Knight", "Exhaustive search shows that no tour of this board starts on this square.")};
    return std::nullopt;
}

} // namespace

std::optional<Obstacle> findObstacle(GridSize size, Square start, bool closed)
{
    const int width = std::min(size.columns, size.rows);
    const int length = std::max(size.columns, size.rows);
    if (length == 1 && closed)
        return Obstacle{message("Knight", "On a single square the knight has no jump to close a tour with.")};
    if (length == 1)
        return std::nullopt;
    if (width < 3 || length == 3)
        return Obstacle{message("Knight", "From this start, some squares can never be reached."),
                        Picture::Unreachable};
    return closed ? closedObstacle(size, width, length) : openObstacle(size, start, width, length);
}

Message legendOf(Picture picture)
{
    switch (picture) {
    case Picture::Colours:
        return message("Knight", "Dots mark the corners' colour, which has one square more.");
    case Picture::Lines:
        return message("Knight", "Dots mark the outer lines: no jump joins two of them.");
    case Picture::Unreachable:
        return message("Knight", "Crosses mark the squares that the knight can never reach.");
    case Picture::None:
        break;
    }
    return {};
}

bool isSingledOut(Picture picture, GridSize size, Square start, Square square)
{
    switch (picture) {
    case Picture::Colours:
        return hasCornerColour(size, square);
    case Picture::Lines:
        return !onInnerLine(size, square);
    case Picture::Unreachable:
        return !isReachable(size, start, square);
    case Picture::None:
        break;
    }
    return false;
}

} // namespace puzzlescope::knight
