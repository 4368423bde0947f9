#pragma once

#include "core/check/log_dialect.h"

namespace puzzlescope::hanoi {

const LogDialect& logDialect();

} // namespace puzzlescope::hanoi
