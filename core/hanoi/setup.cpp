#include "core/hanoi/setup.h"

namespace puzzlescope::hanoi {

std::vector<Option> Setup::options()
{
    using Kind = Option::Kind;
    using Group = Option::Group;
    return {
        {"disks", Kind::Integer, Group::Setup, message("Hanoi", "Disks"),
         message("Hanoi", "How many disks, 1 to 64."), "3"},
        {"from", Kind::Text, Group::Setup, message("Hanoi", "From"),
         message("Hanoi", "The peg where the tower starts."), "A"},
        {"to", Kind::Text, Group::Setup, message("Hanoi", "To"),
         message("Hanoi", "The peg where the tower must end; the last peg unless given.")},
        {"peg-names",
         Kind::Choice,
         Group::Notation,
         message("Hanoi", "Peg names"),
         message("Hanoi", "How pegs are written."),
         "letters",
         {{"letters", message("Hanoi", "Letters: A, B, C")},
          {"numbers", message("Hanoi", "Numbers: 1, 2, 3")}}},
    };
}

Setup Setup::read(SettingsReader& reader)
{
    Setup setup;
    const int pegs = 3;
    const auto disks = static_cast<int>(reader.integer("disks", 1, mostDisks));
    reader.suggest("to", "C");
    const Peg from = parsePeg(reader.text("from"), pegs, "from");
    const Peg to = parsePeg(reader.text("to"), pegs, "to");
    if (from == to)
        throw UserError(
            message("Hanoi", "The tower starts on peg %1, so it must end on another.").arg(pegName(from)),
            "to");
    reader.record("from", std::string(pegName(from)));
    reader.record("to", std::string(pegName(to)));
    setup.start = Position(pegs, disks, from);
    setup.goal = Position(pegs, disks, to);
    setup.pegNames = reader.choice<PegNames>("peg-names");
    setup.limits = Limits::read(reader);
    return setup;
}

} // namespace puzzlescope::hanoi
