#pragma once

// The pieces from which rules write their arithmetic. All give markup for use inside a formula.

#include "core/learning/folding.h"
#include "core/learning/state.h"
#include "core/learning/trace.h"

namespace nc::explain {

/// A tuple in the accent colour, for the sample being presented.
Message inputTuple(const Vector& values);

/// Words inside a formula.
Message words(Message text);

/// "s = w·x + b = … = −1.25", or the distance.
Message sum(const Trace& trace, const Network& network, NeuronId neuron);

/// An input, and the row of the data that it was prepared from, if that is another.
Message withSource(Message prepared, const Dataset& dataset, const Vector& row);

/// The neuron that stands for its layer: the focus if it is there, else the first.
NeuronId shownIn(const Trace& trace, int layer);

/// These add lines to a trace whose sample and signals are set.
void presentation(Trace& trace, const State& state);
/// What the outputs mean, as a class or in the targets' own units; nothing if they speak for themselves.
void answer(Trace& trace, const State& state, const Vector& outputs);
void sumAndOutput(Trace& trace, const Network& network, NeuronId neuron);
/// One line for a whole layer.
void layerForward(Trace& trace, const Network& network, int layer);
void update(Trace& trace, Message formula);
/// "Δw = (rule) = (numbers) = (change)". The rule's x becomes whatever the neuron weighs.
void weightChange(Trace& trace, const Network& network, std::string rule, Message numbers,
                  const Vector& before, const Vector& after);

} // namespace nc::explain
