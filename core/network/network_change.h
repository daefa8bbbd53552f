#pragma once

#include "core/network/network.h"

#include <map>
#include <tuple>

namespace nc {

/// How a network follows from another of the same shape. Where few of a link's weights differ, it holds
/// just those, so a run with many edits costs what they change.
struct NetworkChange {
    using Wire = std::tuple<int, Index, Index>; ///< The link, the target neuron and the source.

    static NetworkChange between(const Network& before, const Network& after);

    void applyTo(Network& network) const;
    /// This change and the next as one.
    NetworkChange followedBy(NetworkChange next) const;
    Index bytes() const;

    Network frame;                ///< A link with an empty matrix keeps the weights that it has, but for:
    std::map<Wire, double> wires; ///< NaN cuts a wire.
};

/// About how much memory a network takes.
Index bytesOf(const Network& network);

} // namespace nc
