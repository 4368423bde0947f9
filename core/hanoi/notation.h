#pragma once

#include "core/hanoi/rules.h"

namespace puzzlescope::hanoi {

enum class PegNames { Letters, Numbers };

constexpr std::string_view pegName(Peg peg, PegNames names = PegNames::Letters)
{
    return std::string_view(names == PegNames::Letters ? "ABCDEFGH" : "12345678").substr(peg, 1);
}

/// A letter in either case, or a number from 1. Throws UserError, blaming `option`.
Peg parsePeg(std::string_view text, int pegs, const std::string& option);

/// Pegs between slashes, disks from the bottom up: "3/2 1/".
std::string positionText(const Position& position);

/// Throws UserError, blaming `option`.
Position parsePosition(std::string_view text, const std::string& option);

/// The counter after `move` moves, one bit a disk, the smallest rightmost.
std::string counterBits(std::uint64_t move, int disks);

} // namespace puzzlescope::hanoi
