#pragma once

#include "core/network/network.h"

namespace nc {

// Other layers for the same neurons. The network computes what it did, or else an Error says why it could
// not.

/// For each layer of the new network, the neurons that it has from the old.
using Grouping = std::vector<std::vector<NeuronId>>;

/// Makes one layer of these neurons.
Grouping groupNeurons(Network& network, std::vector<NeuronId> neurons);
/// Makes a layer of each neuron of these.
Grouping ungroupLayers(Network& network, const std::vector<int>& layers);

} // namespace nc
