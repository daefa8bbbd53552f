#pragma once

#include "core/network/network.h"

namespace nc {

/// What the textbooks call this network, such as "layered, with cross links; 9 weights". Biases count as
/// weights. Empty for a network with no layers.
Message topologyName(const Network& network);

} // namespace nc
