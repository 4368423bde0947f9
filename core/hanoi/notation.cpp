#include "core/hanoi/notation.h"

#include "core/base/text.h"

namespace puzzlescope::hanoi {

Peg parsePeg(std::string_view text, int pegs, const std::string& option)
{
    const std::string name = lowercase(trimmed(text));
    for (Peg peg = 0; peg < pegs; ++peg) {
        if (name == lowercase(pegName(peg)) || name == pegName(peg, PegNames::Numbers))
            return peg;
    }
    throw UserError(message("Hanoi", "There is no peg \"%1\". The pegs are A to %2, or 1 to %3.")
                        .arg(excerpt(text))
                        .arg(pegName(pegs - 1))
                        .arg(pegs),
                    option);
}

std::string positionText(const Position& position)
{
    std::vector<std::string> piles;
    for (Peg peg = 0; peg < position.pegs(); ++peg) {
        std::vector<std::string> disks;
        for (const Disk disk : position.pile(peg))
            disks.push_back(std::to_string(disk));
        piles.push_back(joined(disks, " "));
    }
    return joined(piles, "/");
}

std::string counterBits(std::uint64_t move, int disks)
{
    std::string bits;
    for (int bit = disks - 1; bit >= 0; --bit)
        bits += (move >> bit & 1U) != 0 ? '1' : '0';
    return bits;
}

} // namespace puzzlescope::hanoi
