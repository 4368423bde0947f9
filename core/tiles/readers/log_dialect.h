#pragma once

#include "core/check/log_dialect.h"

namespace puzzlescope::tiles {

const LogDialect& logDialect();

} // namespace puzzlescope::tiles
