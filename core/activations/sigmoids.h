#pragma once

// The sigmoids that training spends its time in, on vector instructions. They stand in for std::exp and
// std::tanh, and are worked out in core/kernels/sigmoids-inl.h.
#include "core/activations/activation.h"
#include "core/kernels/kernels.h"

namespace nc {

/// y = f(a·s)
struct Sigmoid {
    const SigmoidKernels& f;
    double a = 1;
};

template <auto sigmoidOf>
void valueOfSigmoid(ActivationKind::In s, ActivationKind::Out y, const Settings& settings)
{
    const Sigmoid sigmoid = sigmoidOf(settings);
    sigmoid.f.value(sigmoid.a, s.data(), y.data(), std::ssize(s));
}

template <auto sigmoidOf>
void slopeOfSigmoid(ActivationKind::In, ActivationKind::In y, ActivationKind::Out gradient,
                    const Settings& settings)
{
    const Sigmoid sigmoid = sigmoidOf(settings);
    sigmoid.f.chain(sigmoid.a, y.data(), gradient.data(), std::ssize(y));
}

inline double logisticOf(double s)
{
    double y = 0;
    kernels().logistic.value(1, &s, &y, 1);
    return y;
}

} // namespace nc
