#pragma once

#include "core/base/message.h"
#include "core/network/network.h"

namespace nc::explain {

// What the parts of a network are called in formulas. Where several layers compute, each symbol carries its
// layer, so that none means two things. All give markup for use inside a formula.

inline Message formula(std::string source)
{
    return Message::verbatim(std::move(source));
}

/// What follows s, w, b or δ to say whose it is: the layer, if there are several, and the neuron's number,
/// unless it is alone there.
Message subscript(const Network& network, NeuronId neuron);

/// The same for all of a layer's neurons together.
Message layerScript(const Network& network, int layer);

/// "h₂": a neuron's output.
Message outputSymbol(const Network& network, NeuronId neuron);
/// All the outputs of a layer.
Message outputSymbol(const Network& network, int layer);

/// The same between dollar signs, to name the layer among words.
Message layerInProse(const Network& network, int layer);

/// The vector that a layer weighs: x, h, or (x, h(t − 1)).
Message sourceSymbol(const Network& network, int layer);

/// "W" with its layer, and with its source too where several links end there.
Message matrixSymbol(const Network& network, int link);

/// "w₁₂" with its layer, or the bias.
Message weightSymbol(const Network& network, WeightId weight);

} // namespace nc::explain
