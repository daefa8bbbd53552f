#pragma once

#include "core/training/run.h"

namespace nc {

/// What tells two runs apart, as each has it. Both are empty if nothing does.
struct RunDifference {
    Message first;
    Message second;
    Step from = 0; ///< The step at which they part.
};

RunDifference differenceBetween(const Run& first, const Run& second);

} // namespace nc
