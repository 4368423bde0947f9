#include "core/knight/setup.h"

#include <algorithm>

namespace puzzlescope::knight {

std::vector<Option> Setup::options()
{
    using Kind = Option::Kind;
    using Group = Option::Group;
    const std::string standard = jumpOrderText(standardJumps);
    return {
        {"size", Kind::Text, Group::Setup, message("Knight", "Board"),
         message("Knight", "N, or COLSxROWS, up to 2000 each way."), "8"},
        {"start", Kind::Text, Group::Setup, message("Knight", "Start"),
         message("Knight", "The first square: a name such as a1, or a number from 1 at the lower left."),
         "a1"},
        {"closed", Kind::Flag, Group::Setup, message("Knight", "Closed tour"),
         message("Knight", "The tour must end a jump away from its start.")},
        {"jump-order",
         Kind::Text,
         Group::Algorithm,
         message("Knight", "Jump order"),
         message("Knight", "The eight jumps in the order tried, each as (right,up)."),
         standard,
         {{standard, message("Knight", "(1,-2), anticlockwise")},
          {"(2,1) (1,2) (-1,2) (-2,1) (-2,-1) (-1,-2) (1,-2) (2,-1)",
           message("Knight", "(2,1), anticlockwise")},
          {"(1,2) (2,1) (2,-1) (1,-2) (-1,-2) (-2,-1) (-2,1) (-1,2)",
           message("Knight", "(1,2), clockwise")}}},
        {"tie-break",
         Kind::Choice,
         Group::Algorithm,
         message("Knight", "Tie-break"),
         message("Knight", "Which jump wins when several have equally few onward jumps."),
         "first",
         {{"first", message("Knight", "First in jump order")},
          {"last", message("Knight", "Last in jump order")},
          {"far-from-centre", message("Knight", "Farthest from the centre")}}},
        {"square-names",
         Kind::Choice,
         Group::Notation,
         message("Knight", "Square names"),
         message("Knight", "How squares are written."),
         "numbers",
         {{"numbers", message("Knight", "Numbers: 1, 8")},
          {"algebraic", message("Knight", "Algebraic: a1, c2")}}},
    };
}

Setup Setup::read(SettingsReader& reader, const std::vector<std::string>& algorithmOptions)
{
    Setup setup;
    setup.size = parseGridSize(reader.text("size"), 1, longestSide);
    reader.record("size", setup.size.text());
    setup.start = parseSquare(setup.size, reader.text("start"));
    reader.record("start", squareName(setup.size, setup.start, SquareNames::Algebraic));
    setup.closed = reader.flag("closed");
    if (std::ranges::count(algorithmOptions, "jump-order") > 0) {
        setup.jumps = parseJumpOrder(reader.text("jump-order"));
        reader.record("jump-order", jumpOrderText(setup.jumps));
    }
    if (std::ranges::count(algorithmOptions, "tie-break") > 0)
        setup.tieBreak = reader.choice<TieBreak>("tie-break");
    setup.squareNames = reader.choice<SquareNames>("square-names");
    setup.limits = Limits::read(reader);
    return setup;
}

} // namespace puzzlescope::knight
