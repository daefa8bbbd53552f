#pragma once

#include "core/training/run.h"
#include "ui/files/task.h"

namespace nc {

/// The step at which a run is being looked at, which a replay may not have reached yet.
struct Bookmark {
    /// The latest state on the way there that needs no training.
    State nearestState(const Run& run) const;

    bool operator==(const Bookmark&) const = default;

    Step step = 0;
    std::shared_ptr<const State> reached; ///< Of the same run; may be null.
};

/// The state at the bookmark's very step.
Task<State> replayTo(Bookmark place, Run run);

} // namespace nc
