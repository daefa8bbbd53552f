#pragma once

#include "core/network/network.h"

namespace nc {

/// The parts of a network that commands act on.
struct Selection {
    /// The layers selected whole or in part, in order.
    std::vector<int> layersTouched() const;
    /// The link selected or the one that holds the selected wire; else all that end in those layers.
    std::vector<int> linksIn(const Network& network) const;
    /// The selected neurons of a layer, or the others.
    std::vector<Index> neuronsOf(const Network& network, int layer, bool areSelected) const;
    /// All the neurons selected, one by one or with their layers.
    std::vector<NeuronId> allNeurons(const Network& network) const;
    /// The weight selected, or those of the neurons; none if a whole layer or link is.
    std::vector<WeightId> singleWeights(const Network& network) const;
    bool hasWhole(int layer) const;
    bool isEmpty() const { return *this == Selection(); }
    bool fits(const Network& network) const;

    bool operator==(const Selection&) const = default;

    std::vector<int> layers;
    std::vector<NeuronId> neurons;
    std::optional<WeightId> weight;
    int link = -1;
    std::optional<std::size_t> annotation;
};

/// The selection one step on, or back, for the keyboard: among layers, among a layer's neurons, or among the
/// weights of a neuron.
Selection nextLayer(const Selection& selection, const Network& network, int step);
Selection nextNeuron(const Selection& selection, const Network& network, int step);
Selection nextWeight(const Selection& selection, const Network& network, int step);

} // namespace nc
