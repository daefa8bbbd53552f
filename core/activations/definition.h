#pragma once

// What the file of one activation function needs.
#include "core/activations/activation.h"

#include <algorithm>
#include <cmath>

namespace nc::activations {

using Family = ActivationKind::Family;
using In = ActivationKind::In;
using Out = ActivationKind::Out;

/// Applies f(s, settings) to every neuron.
template <auto f>
void valueOfEach(In s, Out y, const Settings& settings)
{
    for (std::size_t i = 0; i < s.size(); ++i)
        y[i] = f(s[i], settings);
}

/// Multiplies every neuron's gradient by slope(s, y, settings).
template <auto slope>
void slopeOfEach(In s, In y, Out gradient, const Settings& settings)
{
    for (std::size_t i = 0; i < s.size(); ++i)
        gradient[i] *= slope(s[i], y[i], settings);
}

/// A step from `low` to 1 that obeys atZero().
void step(In s, Out y, const Settings& settings, double low);

Parameter atZero();
Parameter steepness();
Parameter gain();

ActivationKind threshold();
ActivationKind sign();
ActivationKind linear();
ActivationKind semilinear();
ActivationKind saturatingLinear();
ActivationKind saturatingSemilinear();
ActivationKind triangular();
ActivationKind logistic();
ActivationKind tanh();
ActivationKind bipolarLogistic();
ActivationKind rational();
ActivationKind exponential();
ActivationKind sine();
ActivationKind modulus();
ActivationKind quadratic();
ActivationKind gaussian();
ActivationKind competitive();
ActivationKind leakyRelu();
ActivationKind elu();
ActivationKind softplus();
ActivationKind gelu();
ActivationKind silu();
ActivationKind softmax();

} // namespace nc::activations
