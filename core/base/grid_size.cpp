#include "core/base/grid_size.h"

#include "core/base/message.h"
#include "core/base/text.h"

namespace puzzlescope {

std::string GridSize::text() const
{
    return std::to_string(columns) + 'x' + std::to_string(rows);
}

GridSize parseGridSize(std::string_view text, int shortestSide, int longestSide, const std::string& option)
{
    const std::string plain = replaced(lowercase(text), "×", "x");
    const auto sides = split(plain, "x");
    const auto side = [&](std::string_view digits) {
        const auto length = parseWhole(trimmed(digits));
        if (!length || sides.size() > 2) {
            throw UserError(message("Options",
                                    "\"%1\" is not a board size. Write one number, or columns x rows "
                                    "such as 4x3.")
                                .arg(excerpt(text)),
                            option);
        }
        if (*length < static_cast<std::uint64_t>(shortestSide) ||
            *length > static_cast<std::uint64_t>(longestSide)) {
            throw UserError(message("Options", "Each side of the board must be from %1 to %2, not %3.")
                                .arg(shortestSide)
                                .arg(longestSide)
                                .arg(*length),
                            option);
        }
        return static_cast<int>(*length);
    };
    return {side(sides.front()), side(sides.back())};
}

} // namespace puzzlescope
