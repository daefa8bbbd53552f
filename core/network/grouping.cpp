#include "core/network/grouping.h"

#include "core/network/editing.h"
#include "core/network/neuron_names.h"
#include "core/network/wiring.h"

#include <algorithm>
#include <map>

namespace nc {

namespace {
std::vector<NeuronId> neuronsOfLayers(const Network& network, const std::vector<int>& layers)
{
    std::vector<NeuronId> neurons;
    for (const int layer : layers) {
        for (Index i = 0; i < network.layers[layer].size; ++i)
            neurons.push_back({layer, i});
    }
    return neurons;
}

bool isWholeLayer(const Network& network, const std::vector<NeuronId>& members)
{
    return members == neuronsOfLayers(network, {members.front().layer});
}

void checkAlike(const Network& network, const std::vector<NeuronId>& members)
{
    const std::vector<int> outputs = network.outputLayers();
    const Layer& first = network.layers[members.front().layer];
    for (const NeuronId neuron : members) {
        const Layer& layer = network.layers[neuron.layer];
        if (layer.lattice || layer.update != Layer::Update::Simultaneous ||
            (!layer.isInput() && layer.activation->isOfLayer()))
            throw Error(Message::tr("The neurons of “%1” work as one layer, and cannot be regrouped.")
                            .arg(layer.name));
        if (layer.activation != first.activation || layer.net != first.net)
            throw Error(
                Message::tr("The neurons of a layer share one activation: give these the same first."));
        if (std::ranges::count(outputs, neuron.layer) != std::ranges::count(outputs, members.front().layer))
            throw Error(Message::tr("A layer is an output as a whole, and only some of these are outputs."));
    }
}

/// It has no name yet, unless it is one of the old layers.
Layer layerFrom(const Network& old, const std::vector<NeuronId>& members)
{
    Layer layer = old.layers[members.front().layer];
    layer.output = old.isOutput(members.front().layer);
    if (isWholeLayer(old, members))
        return layer;
    checkAlike(old, members);
    const bool hasBias = std::ranges::any_of(members, [&](NeuronId n) { return old.contains(WeightId{n}); });
    layer.name.clear();
    layer.size = std::ssize(members);
    layer.bias = Vector::Zero(hasBias ? layer.size : 0);
    layer.frozenBias = false;
    layer.frozenBiases.clear();
    layer.neurons.clear();
    for (const NeuronId neuron : members)
        layer.neurons.push_back(neuronName(old, neuron));
    return layer;
}

/// Neurons keep their names. Where those are h1, h2 and so on, the layer is h and needs no more.
void nameLayer(Network& network, int index)
{
    Layer& layer = network.layers[index];
    const std::string stem = ScriptedName(layer.neurons.front()).stem;
    layer.name = freeLayerName(network, layer.size == 1 ? layer.neurons.front() : stem);
    const std::vector<std::string> names = std::exchange(layer.neurons, {});
    for (Index i = 0; i < layer.size; ++i) {
        if (layer.size == 1 || neuronName(network, {index, i}) != names[i])
            layer.setNameOf(i, names[i]);
    }
}

void copyWires(const Network& old, const std::vector<std::vector<NeuronId>>& places, Network& network,
               std::vector<WeightId>& frozen)
{
    std::map<std::tuple<int, int, bool, bool>, int> links;
    for (int k = 0; k < old.linkCount(); ++k) {
        const Link& link = old.links[k];
        for (Index i = 0; i < link.weights.rows(); ++i) {
            for (Index j = 0; j < link.weights.cols(); ++j) {
                if (!link.has(i, j))
                    continue;
                const NeuronId to = places[link.to][i];
                const NeuronId from = places[link.from][j];
                const auto [entry, isNew] =
                    links.try_emplace({from.layer, to.layer, link.delayed, link.once}, network.linkCount());
                if (isNew) {
                    Link& added = network.links[network.connect(from.layer, to.layer, link.delayed)];
                    checkLimits(network);
                    added.once = link.once;
                    added.weights.setZero();
                    added.present.setConstant(added.weights.rows(), added.weights.cols(), false);
                }
                network.links[entry->second].present(to.index, from.index) = true;
                network.links[entry->second].weights(to.index, from.index) = link.weights(i, j);
                if (old.isFrozen({{link.to, i}, k, j}))
                    frozen.push_back({to, entry->second, from.index});
            }
        }
    }
    for (Link& link : network.links) {
        if (link.present.all())
            link.present = Mask();
    }
}

void checkSameWork(const Network& old, const Network& network, const Grouping& groups)
{
    for (const Link& link : network.links) {
        if (!link.delayed && reachesWithoutDelay(network, link.to, link.from))
            throw Error(Message::tr("One of these neurons feeds another, so they cannot be one layer."));
    }
    for (const auto layersOf : {&Network::inputLayers, &Network::outputLayers}) {
        std::vector<NeuronId> order;
        for (const int layer : (network.*layersOf)())
            order.insert(order.end(), groups[layer].begin(), groups[layer].end());
        if (order != neuronsOfLayers(old, (old.*layersOf)()))
            throw Error(
                Message::tr("That would change the order of the inputs or outputs: include those between."));
    }
}

Grouping regroup(Network& old, Grouping groups)
{
    if (!std::ranges::all_of(old.links, [](const Link& link) { return link.kind == nullptr; }))
        throw Error(Message::tr("Only a network of ordinary wires can be regrouped."));
    Network network;
    std::vector<std::vector<NeuronId>> places(old.layers.size());
    std::vector<WeightId> frozen;
    for (const std::vector<NeuronId>& members : groups) {
        Layer& layer = network.layers.emplace_back(layerFrom(old, members));
        checkLimits(network);
        for (NeuronId place{network.layerCount() - 1, 0}; const NeuronId neuron : members) {
            places[neuron.layer].resize(old.layers[neuron.layer].size);
            places[neuron.layer][neuron.index] = place;
            const bool hadBias = old.contains(WeightId{neuron});
            if (hadBias)
                layer.bias(place.index) = old.weight({neuron});
            if (layer.hasBias() && (!hadBias || old.isFrozen({neuron}))) // None is as good as a frozen 0.
                frozen.push_back({place});
            ++place.index;
        }
    }
    for (int i = 0; i < network.layerCount(); ++i) {
        if (network.layers[i].name.empty())
            nameLayer(network, i);
    }
    copyWires(old, places, network, frozen);
    for (const WeightId weight : frozen)
        setFrozen(network, weight, true);
    checkSameWork(old, network, groups);
    old = std::move(network);
    return groups;
}
} // namespace

Grouping groupNeurons(Network& network, std::vector<NeuronId> neurons)
{
    const auto order = [](NeuronId neuron) { return std::pair(neuron.layer, neuron.index); };
    std::ranges::sort(neurons, {}, order);
    Grouping groups;
    for (int layer = 0; layer < network.layerCount(); ++layer) {
        std::vector<NeuronId> rest = neuronsOfLayers(network, {layer});
        std::erase_if(rest, [&](NeuronId neuron) {
            return std::ranges::binary_search(neurons, order(neuron), {}, order);
        });
        if (!rest.empty())
            groups.push_back(std::move(rest));
    }
    groups.push_back(std::move(neurons));
    std::ranges::sort(groups, {},
                      [&](const std::vector<NeuronId>& members) { return order(members.front()); });
    return regroup(network, std::move(groups));
}

Grouping ungroupLayers(Network& network, const std::vector<int>& layers)
{
    Grouping groups;
    for (int layer = 0; layer < network.layerCount(); ++layer) {
        for (const NeuronId neuron : neuronsOfLayers(network, {layer})) {
            if (neuron.index == 0 || std::ranges::count(layers, layer) > 0)
                groups.emplace_back();
            groups.back().push_back(neuron);
        }
    }
    return regroup(network, std::move(groups));
}

} // namespace nc
