#pragma once

#include "core/training/state.h"

namespace nc {

/// Ways to choose starting weights.
enum class Start {
    Zero,
    ZeroWithoutSelf, ///< And a neuron has no wire to itself.
    Small,           ///< Uniform in ±1, to one decimal, for working by hand.
    Tiny,            ///< Uniform in ±0.01.
    Glorot,
    He,
    Unit,      ///< A random direction.
    Facing,    ///< A random direction within 90° of as many samples as may be.
    AtSamples, ///< Well-spread samples.
    NearMean,  ///< A small cloud in the middle of the data.
};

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
