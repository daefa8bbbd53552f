#pragma once

// The two sigmoids that training spends its time in, on vector instructions.
#include <span>

namespace nc {

/// y = tanh(a·s)
void tanhOfEach(double a, std::span<const double> s, std::span<double> y);

/// y = 1/(1 + exp(−a·s))
void logisticOfEach(double a, std::span<const double> s, std::span<double> y);

double logisticOf(double s);

} // namespace nc
