#pragma once

#include "core/file/field.h"
#include "core/network/network.h"

namespace nc {

enum class Weights { Optional, Required };

/// From the keys `layers` and `links` of an object. Weights and biases that are left out are NaN.
Network readNetwork(const Field& object, Weights weights);
/// Adds those two keys.
void writeNetwork(const Network& network, Json& object);

/// With NaN, which JSON writes as null, for an absent wire.
Matrix weightsWithGaps(const Link& link);

} // namespace nc
