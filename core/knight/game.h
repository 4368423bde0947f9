#pragma once

#include "core/knight/moment.h"
#include "core/teach/game.h"

namespace puzzlescope::knight {

std::unique_ptr<Game> gameAt(const Moment& moment);
/// For a path of that many squares that ends on `last`. Empty if it is a tour.
Message shortfallOf(const Setup& setup, std::size_t visited, Square last);

} // namespace puzzlescope::knight
