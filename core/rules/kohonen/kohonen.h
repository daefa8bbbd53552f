#pragma once

#include "core/learning/state.h"

namespace nc {

/// The function h of a Kohonen stage, in the state's present epoch.
struct Neighbourhood {
    explicit Neighbourhood(const State& state);

    /// How strongly a neuron learns at lattice distance r from the winner.
    double operator()(double r) const;

    double radius = 0;
    bool gaussian = false;
};

} // namespace nc
