#pragma once

#include "core/run/result.h"

namespace puzzlescope {

/// When a search must stop. A default Limits has none.
struct Limits {
    static constexpr std::uint64_t mostMegabytes = 1'048'576;

    Step steps = lastStep;
    std::optional<double> seconds;
    std::optional<std::uint64_t> megabytes;
    /// 0 means one for each core.
    unsigned threads = 0;

    static std::vector<Option> options();
    static Limits read(SettingsReader& reader);

    /// Names the limit that this much work has reached, if any.
    std::optional<Message> reachedBy(Step stepsTaken, double secondsSpent, std::size_t bytesHeld) const;
};

Result limitResult(Message reason, const Stats& stats);
Message outOfMemory();

} // namespace puzzlescope
