#pragma once

#include "core/network/network.h"

namespace nc {

/// Each layer's number along the longest way from the inputs, which are layer 0. Delayed links do not count.
std::vector<int> layerDepths(const Network& network);

/// What the textbooks call this network, such as "layered, with cross links; 9 weights". Biases count as
/// weights. Empty for a network with no layers.
Message topologyName(const Network& network);

} // namespace nc
