#pragma once

#include "core/training/run.h"

#include <functional>

namespace nc {

/// The step at which a run is being looked at, which a replay may not have reached yet.
struct Bookmark {
    /// The latest state on the way there that needs no training.
    State nearestState(const Run& run) const;
    /// The state at the step itself. `progress` hears the steps done and to do, and may throw to cancel.
    State state(const Run& run, const std::function<void(Step, Step)>& progress = {}) const;

    bool operator==(const Bookmark&) const = default;

    Step step = 0;
    std::shared_ptr<const State> reached; ///< Of the same run; may be null.
};

} // namespace nc
