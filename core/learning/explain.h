#pragma once

// The pieces from which rules write their arithmetic. All give markup for use inside a formula.
#include "core/learning/state.h"
#include "core/learning/trace.h"

namespace nc::explain {

inline Message formula(std::string source)
{
    return Message::verbatim(std::move(source));
}

/// A number that follows an operator: in brackets if it is negative.
Message factor(double value);
/// "(1, −2)", with the middle left out of a long one. A single number stands alone.
Message tuple(const Vector& values);
/// The same in the accent colour, for the sample being presented.
Message inputTuple(const Vector& values);
/// Words inside a formula.
Message words(Message text);
/// "_2" for the second neuron of a layer, and nothing if it is alone there.
Message subscript(const Network& network, NeuronId neuron);

/// One product of a sum, tied to its wire.
struct Term {
    WeightId wire;
    double weight = 0;
    double signal = 0;
    bool isInput = false;
};
/// "1·(−1) − 0.25·2", with the middle left out of a long sum.
Message products(const std::vector<Term>& terms);

/// "s = w·x + b = … = −1.25", or the distance.
Message sum(const Trace& trace, const Network& network, NeuronId neuron);

/// An input, and the row of the data that it was prepared from, if that is another.
Message withSource(Message prepared, const Dataset& dataset, const Vector& row);

/// These add lines to a trace whose sample and signals are set.
void presentation(Trace& trace, const State& state);
/// What the outputs mean, as a class or in the targets' own units; nothing if they speak for themselves.
void answer(Trace& trace, const State& state, const Vector& outputs);
void sumAndOutput(Trace& trace, const Network& network, NeuronId neuron);
/// One line for a whole layer, by way of the focus if it is there, else of its first neuron.
void layerForward(Trace& trace, const Network& network, int layer);
void update(Trace& trace, Message formula);
/// "Δw = (rule) = (numbers) = (change)".
void weightChange(Trace& trace, const Network& network, const std::string& rule, Message numbers,
                  const Vector& before, const Vector& after);

} // namespace nc::explain
