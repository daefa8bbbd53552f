#include "core/activations/sigmoids.h"

#include "core/kernels/kernels.h"

namespace nc {

void tanhOfEach(double a, std::span<const double> s, std::span<double> y)
{
    kernels().tanh(a, s.data(), y.data(), std::ssize(s));
}

void logisticOfEach(double a, std::span<const double> s, std::span<double> y)
{
    kernels().logistic(a, s.data(), y.data(), std::ssize(s));
}

double logisticOf(double s)
{
    double y = 0;
    logisticOfEach(1, {&s, 1}, {&y, 1});
    return y;
}

} // namespace nc
