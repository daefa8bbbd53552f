#pragma once

#include "core/learning/state.h"
#include "core/learning/trace.h"

namespace nc {

/// One neuron's line of the table in which Hebb's rule is worked by hand.
struct HebbProducts {
    /// Of the step that `trace` tells, taken from `state`. There is an element for each of the wires.
    HebbProducts(const State& state, const Trace& trace, NeuronId neuron, const std::vector<WeightId>& wires);

    double t = 0; ///< The target with a teacher, and the output without.
    Vector x;     ///< 1 for a bias.
    Vector products;
};

} // namespace nc
