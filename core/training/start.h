#pragma once

#include "core/learning/starting_weights.h"
#include "core/learning/state.h"

namespace nc {

/// How the first stage that trains a layer would start it.
Start startOf(const Setup& setup, int layer);

/// Gives every weight and bias that is NaN its rule's usual start, drawn from the seed.
void drawMissingWeights(Setup& setup);

/// Marks for drawing every weight that a stage trains; with no stages, every one that is not frozen.
void forgetWeights(Setup& setup);

/// Records that the free weights have learnt nothing. Unless frozen ones have, the scaling is measured
/// afresh.
void noteFreshWeights(Setup& setup);

/// Moves to the next seed and draws the weights afresh.
void drawNewWeights(Setup& setup);

} // namespace nc
