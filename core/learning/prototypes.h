#pragma once

// What the rules share whose weights move toward the inputs.
#include "core/learning/definition.h"

namespace nc::learning {

/// ‖x − w‖² over a neuron's free wires.
double squaredDistanceToInput(const Network& network, const Wiring& wiring, const Signals& signal,
                              NeuronId neuron, Index row);

/// The neuron with the largest sum or the smallest distance; the first of equals.
Index bestMatch(const Layer& layer, const Eigen::Ref<const Vector>& s);

/// The squared distance from a sample to its best match.
Rule::Loss quantisationLoss(const State& state, const Wiring& wiring);

/// Dot products compare directions, and distances compare places.
Scale scaleForMatching(const Network& network);

/// Turns the Output line of a trace into one that names the winner.
void explainWinner(Trace& trace, const Network& network, NeuronId winner);

} // namespace nc::learning
