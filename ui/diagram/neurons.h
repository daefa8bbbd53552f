#pragma once

// How a neuron is named and shaded, in diagrams and plots alike.
#include "core/network/network.h"
#include "ui/text/typesetter.h"

#include <QString>

namespace nc {

/// "x₂" as markup: the layer's name, and the neuron's number unless it is alone.
QString neuronLabel(const Network& network, NeuronId neuron);

/// The same, cut short if it is long.
Typeset nameWithin(const Network& network, NeuronId neuron, double type);

/// The neuron's own s, δ or b, as the arithmetic writes it.
QString neuronSymbol(const QString& letter, const Network& network, NeuronId neuron);

/// A layer's name as markup.
QString layerLabel(const Layer& layer);

/// An output from −1 to 1, with a unipolar function's 0 as −1, like class 0.
double shadeOf(const Activation& f, double y);

} // namespace nc
