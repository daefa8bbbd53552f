#pragma once

// The loss as a function of the weights, worked out by the code that trains.
#include "core/learning/state.h"

namespace nc {

/// The mean training loss when two weights take the values in each row of `places`.
Eigen::VectorXd lossesAt(State state, WeightId first, WeightId second, const Matrix& places);

/// A network of the same shape that holds ∂E/∂w of the mean training loss in place of each weight, and 0
/// for those not trained. Empty if the stage has no gradient.
std::optional<Network> lossGradient(const State& state);

/// By layer, the root mean square length of one sample's gradient, over at most `mostRows` training rows.
/// The mean gradient would not do: on a plateau it vanishes in every layer alike.
std::vector<double> gradientSizes(const State& state, Index mostRows);

bool hasLossGradient(const State& state);

} // namespace nc
