#include "core/knight/notation.h"

#include "core/base/text.h"

#include <algorithm>

namespace puzzlescope::knight {
namespace {

std::string jumpText(Jump jump)
{
    return '(' + std::to_string(jump.right) + ',' + std::to_string(jump.up) + ')';
}

} // namespace

std::string fileName(int column)
{
    std::string name;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        name.insert(name.begin(), static_cast<char>('a' + (rest - 1) % 26));
    return name;
}

std::string squareName(GridSize size, Square square, SquareNames names)
{
    if (names == SquareNames::Numbers)
        return std::to_string(square + 1);
    return fileName(size.columnOf(square)) + std::to_string(size.rowOf(square) + 1);
}

Square parseSquare(GridSize size, std::string_view text)
{
    const std::string name = lowercase(trimmed(text));
    const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(name, isLetter) - name.begin());
    const std::string_view digits = std::string_view(name).substr(letters);
    if (digits.empty() || !std::ranges::all_of(digits, isDigit)) {
        throw UserError(
            message("Knight", "\"%1\" is not a square. Write a number such as 1, or a name such as a1.")
                .arg(excerpt(text)),
            "start");
    }
    int file = 0;
    for (const char letter : name.substr(0, letters))
        file = std::min(file * 26 + (letter - 'a' + 1), longestSide + 1);
    const std::uint64_t number = parseWhole(digits).value_or(0);
    const auto highest = static_cast<std::uint64_t>(letters == 0 ? size.cells() : size.rows);
    if (number < 1 || number > highest || file > size.columns) {
        throw UserError(
            message("Knight", "Square %1 is off the %2 board, which runs from a1 to %3, or 1 to %4.")
                .arg(excerpt(trimmed(text)))
                .arg(size.text())
                .arg(squareName(size, size.cells() - 1, SquareNames::Algebraic))
                .arg(std::to_string(size.cells())),
            "start");
    }
    const int index = static_cast<int>(number) - 1;
    return letters == 0 ? index : size.cellAt(file - 1, index);
}

std::string jumpOrderText(const JumpOrder& order)
{
    std::vector<std::string> jumps;
    for (const Jump jump : order)
        jumps.push_back(jumpText(jump));
    return joined(jumps, " ");
}

JumpOrder parseJumpOrder(std::string_view text)
{
    const std::string plain = replaced(text, "−", "-");
    const auto numbers = words(plain, " \t\r\n,;()[]{}+");
    const auto offset = [&](std::size_t index) {
        const auto value = parseDecimal(numbers[index]);
        if (!value || (std::abs(*value) != 1 && std::abs(*value) != 2)) {
            throw UserError(
                message("Knight", "\"%1\" is no part of a knight's jump, which is made of 1, 2, -1 and -2.")
                    .arg(excerpt(numbers[index])),
                "jump-order");
        }
        return static_cast<int>(*value);
    };
    JumpOrder order;
    if (numbers.size() != 2 * order.size()) {
        throw UserError(message("Knight", "A jump order lists all eight jumps as (right,up), such as %1.")
                            .arg(jumpOrderText(standardJumps)),
                        "jump-order");
    }
    for (std::size_t i = 0; i < order.size(); ++i)
        order[i] = {offset(2 * i), offset(2 * i + 1)};
    for (const Jump jump : standardJumps) {
        if (std::ranges::find(order, jump) == order.end())
            throw UserError(message("Knight", "The jump order leaves out %1.").arg(jumpText(jump)),
                            "jump-order");
    }
    return order;
}

} // namespace puzzlescope::knight
