#pragma once

#include "core/base/matrix.h"

namespace nc {

/// W = T·P⁺: of the weights that map the inputs to the targets with least squared error, the smallest.
/// Inputs and targets have a row a sample, and the result a row a neuron.
Matrix pseudoinverseWeights(const Matrix& inputs, const Matrix& targets);

} // namespace nc
