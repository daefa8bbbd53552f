#pragma once

#include "core/learning/state.h"
#include "core/network/signals.h"

namespace nc {

/// The signals of a network that runs without learning: row 0 holds the last tick, and row 1 the input
/// for the next.
Signals runningSignals(const State& state);

} // namespace nc
