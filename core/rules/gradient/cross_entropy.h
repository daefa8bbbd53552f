#pragma once

#include "core/tape/tape.h"

namespace nc {

// E = −Σ d·ln y for softmax, and its two-class form for the logistic.

/// From the sums s, since ln y is lost once y rounds to 0 or 1.
double crossEntropy(const Activation& f, const Eigen::Ref<const Vector>& s,
                    const Eigen::Ref<const Vector>& d);

/// Adds ∂E/∂s to δ. The f′ of the chain rule cancels, and leaves y − d.
void addCrossEntropyDelta(Tape& tape, Block delta, const Activation& f, ConstBlock y, BatchOf d);

} // namespace nc
