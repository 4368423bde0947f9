#include "core/tiles/notation.h"

#include "core/base/text.h"

#include <algorithm>

namespace puzzlescope::tiles {

std::string boardText(const Board& board)
{
    std::string text;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (cell > 0)
            text += board.size().columnOf(cell) == 0 ? '/' : ' ';
        text += std::to_string(board[cell]);
    }
    return text;
}

std::string gridText(const Board& board)
{
    const std::size_t width = std::to_string(board.size().cells() - 1).size();
    std::string text;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        const std::string number = std::to_string(board[cell]);
        text.append(width - number.size(), ' ').append(number);
        text += board.size().columnOf(cell + 1) == 0 ? '\n' : ' ';
    }
    return text;
}

std::string_view directionName(Direction direction)
{
    constexpr std::array<std::string_view, 4> names{"up", "down", "left", "right"};
    return names[static_cast<std::size_t>(direction)];
}

const Message& movePhrase(Direction blank, Directions directions)
{
    static const std::array byTile{message("Tiles", "%1 down"), message("Tiles", "%1 up"),
                                   message("Tiles", "%1 right"), message("Tiles", "%1 left")};
    static const std::array byBlank{
        message("Tiles", "blank up (tile %1)"), message("Tiles", "blank down (tile %1)"),
        message("Tiles", "blank left (tile %1)"), message("Tiles", "blank right (tile %1)")};
    return (directions == Directions::Tile ? byTile : byBlank)[static_cast<std::size_t>(blank)];
}

std::string orderText(const DirectionOrder& order)
{
    std::string letters;
    for (const Direction direction : order)
        letters += "UDLR"[static_cast<std::size_t>(direction)];
    return letters;
}

DirectionOrder parseOrder(std::string_view text)
{
    std::string letters = lowercase(text);
    for (const Direction direction : standardOrder)
        letters = replaced(letters, directionName(direction), directionName(direction).substr(0, 1));
    std::erase_if(letters, [](char c) { return c == ' ' || c == ',' || c == '-'; });
    constexpr std::string_view standard = "udlr";
    if (!std::ranges::is_permutation(letters, standard)) {
        throw UserError(
            message("Tiles", "A successor order names each of U, D, L and R once, such as UDLR, not \"%1\".")
                .arg(excerpt(text)),
            "successor-order");
    }
    DirectionOrder order{};
    std::ranges::transform(letters, order.begin(),
                           [&](char letter) { return standardOrder[standard.find(letter)]; });
    return order;
}

} // namespace puzzlescope::tiles
