#pragma once

#include "core/check/log_dialect.h"

namespace puzzlescope::knight {

const LogDialect& logDialect();

} // namespace puzzlescope::knight
