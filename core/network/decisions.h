#pragma once

// Layers that decide, by a step or by competing, and layers that measure distances. Their last digit can
// matter, so a neuron's sum never hangs on how many neurons or samples are worked out with it.
#include "core/network/routine.h"

namespace nc {

/// netInput() for such a layer.
double decisiveSum(const Network& network, const Wiring& wiring, const Signals& activity, NeuronId neuron,
                   Index row);

/// forwardLayer() for such a layer, added to `routine`, or done now if there is none.
void forwardDecisive(const Network& network, const Wiring& wiring, Signals& activity, int layer,
                     Index firstRow, Index count, Routine* routine);

} // namespace nc
