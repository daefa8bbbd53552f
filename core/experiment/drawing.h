#pragma once

#include "core/experiment/draft.h"
#include "core/network/grouping.h"

namespace nc {

// The edits of drawing a network neuron by neuron. Places are in the diagram's own units.

/// It joins the last layer of inputs, with no wires.
NeuronId drawInput(Draft& draft, Point at);
/// A layer of its own, like the last one made.
NeuronId drawNeuron(Draft& draft, Point at);
WeightId drawWire(Draft& draft, NeuronId from, NeuronId to);

/// Until data or the user says otherwise, the outputs are the neurons that feed no other. Makes a change, and
/// keeps it so.
void withOutputsAtEnds(Draft& draft, const std::function<void()>& change);

/// Brings the plan and the view into step with a network that has been regrouped.
void followGrouping(Draft& draft, const Network& before, const Grouping& groups);

} // namespace nc
