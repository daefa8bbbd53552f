#pragma once

// Edits to a network that also concern the rest of an experiment: its plan, data, probe and view.
#include "core/experiment/draft.h"
#include "core/experiment/selection.h"

namespace nc {

/// Whichever a network lacks first: inputs, then an output, then one more hidden layer, placed in the given
/// link or else just before the output. Returns the layer.
int addNextLayer(Draft& draft, int link = -1);
int addInputLayer(Draft& draft);
/// For a network that has none.
int addFirstOutput(Setup& setup, bool isConnected);
/// A layer that `source` feeds. If the source was an output, the new layer takes its place.
int addLayerAfter(Draft& draft, int source);

void renameLayer(Draft& draft, int layer, const std::string& name);
/// An empty name gives it its number back. A layer of one neuron takes the name too.
void renameNeuron(Draft& draft, NeuronId neuron, const std::string& name);
void removeSelection(Draft& draft, const Selection& selection);
void setActivation(Draft& draft, int layer, const Activation& activation);

/// Drops what names a layer that is gone, and fits the probe to layers that have changed since `before`.
void followLayers(Draft& draft, const Network& before);

/// The value set by hand for an input, or for an output before the first tick; 0 if there is none.
double probeValue(const Setup& setup, NeuronId neuron);
/// The neuron must be an input or an output.
void setProbeValue(Setup& setup, NeuronId neuron, double value);

/// The same as people type it. For an input, that is the data's columns that make it, in their own units.
std::vector<double> typedValues(const Setup& setup, NeuronId neuron);
void setTypedValues(Setup& setup, NeuronId neuron, const std::vector<double>& values);

} // namespace nc
