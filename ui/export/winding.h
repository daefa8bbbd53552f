#pragma once

#include "core/training/timeline.h"

namespace nc {

/// Winds for a moment toward a step, or else toward the run's own stop, and tells whether there is more to
/// go.
bool wind(Timeline& timeline, std::optional<Step> step);

} // namespace nc
