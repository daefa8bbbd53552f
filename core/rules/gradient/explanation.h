#pragma once

#include "core/learning/state.h"
#include "core/learning/trace.h"

namespace nc::learning {

/// Adds the lines of the forward and backward passes to a trace whose signals, deltas and focus are set.
void explainPropagation(Trace& trace, const State& state, const Wiring& wiring);

/// Adds the line of the update, for the sample that is number `place` (from 1) in a batch of `size`.
void explainDescent(Trace& trace, const State& state, const Network& before, double rate, Index place,
                    Index size);

} // namespace nc::learning
