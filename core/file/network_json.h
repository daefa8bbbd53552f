#pragma once

#include "core/file/field.h"
#include "core/network/network.h"
#include "core/network/network_change.h"

namespace nc {

enum class Weights { Optional, Required, OrChanges };

/// From the keys `layers` and `links` of an object. Weights and biases that are left out are NaN.
Network readNetwork(const Field& object, Weights weights);
/// Adds those two keys.
void writeNetwork(const Network& network, Json& object);

/// The same keys, where a link may have `changes` in place of `weights`.
NetworkChange readNetworkChange(const Field& object);
void writeNetworkChange(const NetworkChange& change, Json& object);

/// With NaN, which JSON writes as null, for an absent wire.
Matrix weightsWithGaps(const Link& link);

} // namespace nc
