#include "core/experiment/selection.h"

#include <algorithm>
#include <set>

namespace nc {

namespace {
std::optional<NeuronId> neuronInHand(const Selection& selection)
{
    return selection.weight            ? selection.weight->neuron
           : selection.neurons.empty() ? std::optional<NeuronId>()
                                       : selection.neurons.back();
}

/// With no place to start from, a step on reaches the first and a step back the last.
Index steppedRound(std::optional<Index> place, int step, Index count)
{
    return (place.value_or(step > 0 ? -1 : 0) + step + count) % count;
}
} // namespace

std::vector<int> Selection::layersTouched() const
{
    std::set<int> touched(layers.begin(), layers.end());
    for (const NeuronId neuron : neurons)
        touched.insert(neuron.layer);
    return {touched.begin(), touched.end()};
}

std::vector<int> Selection::linksIn(const Network& network) const
{
    if (const int one = weight ? weight->link : link; one >= 0)
        return {one};
    const std::vector<int> touched = layersTouched();
    std::vector<int> links;
    for (int k = 0; k < network.linkCount(); ++k) {
        if (std::ranges::binary_search(touched, network.links[k].to))
            links.push_back(k);
    }
    return links;
}

std::vector<Index> Selection::neuronsOf(const Network& network, int layer, bool areSelected) const
{
    std::vector<bool> isSelected(network.layers[layer].size, hasWhole(layer));
    for (const NeuronId neuron : neurons) {
        if (neuron.layer == layer)
            isSelected[neuron.index] = true;
    }
    std::vector<Index> chosen;
    for (Index i = 0; i < std::ssize(isSelected); ++i) {
        if (isSelected[i] == areSelected)
            chosen.push_back(i);
    }
    return chosen;
}

std::vector<NeuronId> Selection::allNeurons(const Network& network) const
{
    std::vector<NeuronId> all;
    for (const int layer : layersTouched()) {
        for (const Index index : neuronsOf(network, layer, true))
            all.push_back({layer, index});
    }
    return all;
}

std::vector<WeightId> Selection::singleWeights(const Network& network) const
{
    std::vector<WeightId> weights;
    if (weight)
        weights.push_back(*weight);
    for (const NeuronId neuron : layers.empty() ? neurons : std::vector<NeuronId>()) {
        std::ranges::copy(network.wiresInto(neuron), std::back_inserter(weights));
        if (network.contains(WeightId{neuron}))
            weights.push_back({neuron});
    }
    return weights;
}

bool Selection::hasWhole(int layer) const
{
    return std::ranges::count(layers, layer) > 0;
}

bool Selection::fits(const Network& network) const
{
    return std::ranges::all_of(layers, [&](int layer) { return layer < network.layerCount(); }) &&
           std::ranges::all_of(neurons, [&](NeuronId neuron) { return network.contains(neuron); }) &&
           (!weight || network.contains(*weight)) && link < network.linkCount();
}

Selection nextLayer(const Selection& selection, const Network& network, int step)
{
    std::optional<Index> place;
    if (const auto neuron = neuronInHand(selection))
        place = neuron->layer;
    else if (!selection.layers.empty())
        place = selection.layers.back();
    return {.layers = {static_cast<int>(steppedRound(place, step, network.layerCount()))}};
}

Selection nextNeuron(const Selection& selection, const Network& network, int step)
{
    const auto neuron = neuronInHand(selection);
    const int layer = neuron ? neuron->layer : selection.layers.empty() ? 0 : selection.layers.back();
    const auto place = neuron ? std::optional(neuron->index) : std::nullopt;
    return {.neurons = {{layer, steppedRound(place, step, network.layers[layer].size)}}};
}

Selection nextWeight(const Selection& selection, const Network& network, int step)
{
    const NeuronId neuron =
        neuronInHand(selection).value_or(nextNeuron(selection, network, 1).neurons.front());
    std::vector<WeightId> weights = network.wiresInto(neuron);
    if (network.contains(WeightId{neuron}))
        weights.push_back({neuron});
    if (weights.empty())
        return selection;
    std::optional<Index> place;
    if (selection.weight)
        place = std::ranges::find(weights, *selection.weight) - weights.begin();
    return {.weight = weights[steppedRound(place, step, std::ssize(weights))]};
}

} // namespace nc
