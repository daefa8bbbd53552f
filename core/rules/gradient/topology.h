#pragma once

// A network that changes shape as it trains.
#include "core/learning/state.h"

namespace nc {

/// At the end of an epoch: every `patience` epochs, grows a hidden neuron if the loss has stalled and
/// prunes weak wires, as the stage's settings allow. Returns whether the network changed.
bool reviewTopology(State& state);

struct Milestone {
    Step step = 0;
    Message text;
};

/// The growing and pruning so far.
std::vector<Milestone> milestones(const State& state);

} // namespace nc
