#pragma once

// Lateral inhibition, recognised from a network's weights.
#include "core/network/network.h"

namespace nc {

/// An output layer that computes y ← max(0, y − ε·Σ others), all at once.
struct Maxnet {
    /// Any other link into the layer may act only on the first tick.
    static std::optional<Maxnet> in(const Network& network);

    /// Below this ε the leader is sure to survive.
    double bound() const { return 1.0 / static_cast<double>(size - 1); }
    void setEpsilon(Network& network, double value) const;

    int layer = 0;
    int link = 0;
    int feed = -1; ///< The link that brings the starting values, if one does.
    Index size = 2;
    double epsilon = 0;
};

/// The neurons that share the largest output, to within rounding; none if all are silent.
std::vector<Index> leadersOf(const Vector& outputs);

/// A lattice whose neurons each see their own input and a few others: y = x + ε·Σ(x − neighbour).
struct Surround {
    static std::optional<Surround> in(const Network& network);

    void setEpsilon(Network& network, double value) const;

    int layer = 0;
    double epsilon = notANumber; ///< NaN if the weights have another form.
};

} // namespace nc
