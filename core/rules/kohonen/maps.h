#pragma once

// How a self-organising map lies in its data. Weights have a row a neuron.
#include "core/network/lattice.h"

#include <vector>

namespace nc {

/// Every two neurons that stand one step apart, once.
std::vector<std::pair<Index, Index>> neighbourPairs(const Lattice& lattice, Index size);

/// The U-matrix: each neuron's mean distance to its neighbours, in the data's space.
Vector uMatrix(const Lattice& lattice, const Matrix& weights);

/// The share of samples whose two nearest neurons do not touch on the lattice, even at a corner.
/// It is near 0 for an ordered map.
double topographicError(const Lattice& lattice, const Matrix& weights, const Matrix& samples);

} // namespace nc
