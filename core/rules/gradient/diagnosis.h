#pragma once

#include "core/learning/observation.h"

namespace nc::learning {

/// Points out a change of shape, a loss that swings or has stalled, and dead or saturated hidden neurons.
std::vector<Message> diagnoseDescent(const Observation& seen);

} // namespace nc::learning
