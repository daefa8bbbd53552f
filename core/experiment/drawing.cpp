#include "core/experiment/drawing.h"

#include "core/experiment/edits.h"
#include "core/learning/rule.h"
#include "core/network/editing.h"
#include "core/network/neuron_names.h"

namespace nc {

namespace {
std::vector<int> layersAtEnds(const Network& network)
{
    std::vector<int> ends;
    for (int i = 0; i < network.layerCount(); ++i) {
        const auto leadsOn = [i](const Link& link) { return link.from == i && !link.delayed; };
        if (!network.layers[i].isInput() && std::ranges::none_of(network.links, leadsOn))
            ends.push_back(i);
    }
    return ends;
}

NeuronId placed(Draft& draft, NeuronId neuron, Point at)
{
    const NeuronKey key = NeuronKey::of(draft.setup.network, neuron);
    draft.view.positions.try_emplace(key.layer, at);
    draft.view.diagram.neurons[key] = at;
    return neuron;
}

/// One neuron of the same kind, as far as a neuron alone can be.
Layer neuronLike(const Layer& model, const Rule& rule)
{
    const bool isUsable = !model.activation->isOfLayer();
    return {.activation = isUsable ? *model.activation : Activation(rule.learns ? "logistic" : "threshold"),
            .net = model.net,
            .bias = Vector::Zero(model.hasBias() ? 1 : 0)};
}
} // namespace

NeuronId drawInput(Draft& draft, Point at)
{
    constexpr Index mostJoined = 8; // A larger layer is drawn folded.
    Network& network = draft.setup.network;
    const std::vector<int> inputs = network.inputLayers();
    if (inputs.empty() || network.layers[inputs.back()].size >= mostJoined ||
        network.layers[inputs.back()].lattice) {
        const int place = inputs.empty() ? 0 : inputs.back() + 1;
        insertLayer(network, place, {.name = "x"});
        return placed(draft, {place, 0}, at);
    }
    const NeuronId input{inputs.back(), network.layers[inputs.back()].size};
    resizeLayer(network, input.layer, input.index + 1);
    for (Link& link : network.links) {
        for (Index i = 0; link.from == input.layer && link.hasWires() && i < link.weights.rows(); ++i)
            link.setPresent(i, input.index, false);
    }
    if (const std::string name = neuronName(network, input); isNameTaken(network, name, input))
        network.layers[input.layer].setNameOf(input.index, freeNeuronName(network, name, input));
    return placed(draft, input, at);
}

NeuronId drawNeuron(Draft& draft, Point at)
{
    Network& network = draft.setup.network;
    const std::string name = freeNeuronName(network, "N1");
    if (network.outputLayers().empty()) {
        addFirstOutput(draft.setup, false);
        network.layers.back().bias.setZero();
    } else {
        withOutputsAtEnds(draft, [&] {
            setOutput(network, network.outputLayers().front(), true);
            const auto model =
                std::ranges::find(network.layers.rbegin(), network.layers.rend(), false, &Layer::isInput);
            insertLayer(network, network.layerCount(), neuronLike(*model, *draft.setup.stage(0).rule));
        });
    }
    if (Layer& layer = network.layers.back(); layer.size == 1) { // Data may have asked for several outputs.
        layer.name = freeLayerName(network, name);
        layer.neurons = {name};
    }
    return placed(draft, {network.layerCount() - 1, 0}, at);
}

WeightId drawWire(Draft& draft, NeuronId from, NeuronId to)
{
    Network& network = draft.setup.network;
    int link = 0;
    withOutputsAtEnds(draft, [&] { link = join(network, {from.layer, from.index}, {to.layer, to.index}); });
    // A neuron that the output leads on to takes its place.
    if (!network.links[link].delayed && network.isOutput(from.layer) && !network.isOutput(to.layer) &&
        network.layers[from.layer].size == network.layers[to.layer].size &&
        std::ranges::count(layersAtEnds(network), to.layer) > 0) {
        setOutput(network, to.layer, true);
        setOutput(network, from.layer, false);
    }
    return {to, link, from.index};
}

void withOutputsAtEnds(Draft& draft, const std::function<void()>& change)
{
    Network& network = draft.setup.network;
    const bool holds = draft.setup.data->size() == 0 && network.outputLayers() == layersAtEnds(network);
    change();
    const std::vector<int> ends = layersAtEnds(network);
    if (!holds || ends == network.outputLayers())
        return;
    for (int layer = 0; layer < network.layerCount(); ++layer)
        network.layers[layer].output = std::ranges::count(ends, layer) > 0;
}

void followGrouping(Draft& draft, const Network& before, const Grouping& groups)
{
    const Network& network = draft.setup.network;
    std::map<NeuronKey, NeuronKey> keys;
    std::map<std::string, Point> positions;
    Plan plan = draft.setup.plan;
    for (Stage& stage : plan)
        stage.layers.clear();
    for (int layer = 0; layer < network.layerCount(); ++layer) {
        const std::string& name = network.layers[layer].name;
        for (Index i = 0; i < network.layers[layer].size; ++i)
            keys[NeuronKey::of(before, groups[layer][i])] = {name, i};
        const std::string& old = before.layers[groups[layer].front().layer].name;
        if (draft.view.positions.contains(old))
            positions[name] = draft.view.positions[old];
        for (std::size_t i = 0; i < plan.size(); ++i) {
            if (std::ranges::count(draft.setup.plan[i].layers, old) > 0)
                plan[i].layers.push_back(name);
        }
    }
    draft.setup.plan = std::move(plan);
    draft.view.positions = std::move(positions);
    draft.view.diagram.follow(
        [&](const NeuronKey& key) { return keys.contains(key) ? std::optional(keys[key]) : std::nullopt; });
}

} // namespace nc
