#include "core/hanoi/setup.h"

namespace puzzlescope::hanoi {
namespace {

std::optional<Position> readPosition(const SettingsReader& reader, const std::string& option,
                                     const char* rival)
{
    if (!reader.has(option))
        return std::nullopt;
    if (reader.has(rival))
        throw UserError(message("Hanoi", "Give a position or a peg for it, not both."), option);
    return parsePosition(reader.text(option), option);
}

} // namespace

std::vector<Option> Setup::options()
{
    using Kind = Option::Kind;
    using Group = Option::Group;
    return {
        {"disks", Kind::Integer, Group::Setup, message("Hanoi", "Disks"),
         message("Hanoi", "How many disks, 1 to 64."), "3"},
        {"pegs", Kind::Integer, Group::Setup, message("Hanoi", "Pegs"),
         message("Hanoi", "How many pegs, 3 to 8."), "3"},
        {"from", Kind::Text, Group::Setup, message("Hanoi", "From"),
         message("Hanoi", "The peg where the tower starts."), "A"},
        {"to", Kind::Text, Group::Setup, message("Hanoi", "To"),
         message("Hanoi", "The peg where the tower must end; the last peg unless given.")},
        {"start", Kind::Text, Group::Setup, message("Hanoi", "Start"),
         message("Hanoi",
                 "Any start position, such as \"3/2 1/\": pegs between slashes, disks from the bottom up.")},
        {"goal", Kind::Text, Group::Setup, message("Hanoi", "Goal"),
         message("Hanoi",
                 "Any goal position, such as \"2 1/3/\": pegs between slashes, disks from the bottom up.")},
        {"rules",
         Kind::Choice,
         Group::Setup,
         message("Hanoi", "Rules"),
         message("Hanoi", "Between which pegs a disk may move."),
         "classic",
         {{"classic", message("Hanoi", "Classic: any peg")},
          {"adjacent", message("Hanoi", "Adjacent pegs only")},
          {"cyclic", message("Hanoi", "Cyclic: A→B→C→A")}}},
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

Setup Setup::read(SettingsReader& reader, const AlgorithmInfo& algorithm)
{
    const auto start = readPosition(reader, "start", "from");
    const auto goal = readPosition(reader, "goal", "to");
    if (const auto& given = start ? start : goal) {
        reader.suggest("disks", std::to_string(given->disks()));
        reader.suggest("pegs", std::to_string(given->pegs()));
    }
    const auto disks = static_cast<int>(reader.integer("disks", 1, maxDisks));
    const auto pegs = static_cast<int>(reader.integer("pegs", 3, maxPegs));
    reader.suggest("to", std::string(pegName(pegs - 1)));

    const auto settle = [&](const std::optional<Position>& given, const char* option, const char* pegOption) {
        Position position =
            given ? *given : Position(pegs, disks, parsePeg(reader.text(pegOption), pegs, pegOption));
        if (position.disks() != disks || position.pegs() != pegs) {
            throw UserError(
                countedMessage(
                    "Hanoi",
                    "This position has %1 disk(s) on %2 pegs, but the rest of the set-up has %3 on %4.")
                    .arg(position.disks())
                    .arg(position.pegs())
                    .arg(disks)
                    .arg(pegs),
                option);
        }
        reader.record(given ? option : pegOption,
                      given ? positionText(position) : std::string(pegName(position.pegOf(1))));
        return position;
    };
    Setup setup{settle(start, "start", "from"), settle(goal, "goal", "to")};
    if (!start && !goal && setup.start == setup.goal)
        throw UserError(message("Hanoi", "The tower starts on peg %1, so it must end on another.")
                            .arg(pegName(setup.start.pegOf(1))),
                        "to");
    setup.rules = reader.choice<Rules>("rules");
    setup.pegNames = reader.choice<PegNames>("peg-names");
    setup.values = reader.values(algorithm.options);
    setup.limits = Limits::read(reader);
    return setup;
}

} // namespace puzzlescope::hanoi
