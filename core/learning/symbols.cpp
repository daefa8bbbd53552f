#include "core/learning/symbols.h"

#include <algorithm>
#include <cctype>

namespace nc::explain {

namespace {
bool isOneLetter(const std::string& name)
{
    return name.size() == 1 && std::isalpha(static_cast<unsigned char>(name[0]));
}

bool computesInLayers(const Network& network)
{
    return std::ranges::count(network.layers, false, &Layer::isInput) > 1;
}

Message nameOf(const Layer& layer)
{
    return formula(isOneLetter(layer.name) ? "%1" : R"(\t{%1})").arg(layer.name);
}

/// From 1, among the layers that compute.
Index numberOf(const Network& network, int layer)
{
    return std::ranges::count(network.layers.begin(), network.layers.begin() + layer + 1, false,
                              &Layer::isInput);
}

Message bareOutput(const Network& network, int layer)
{
    const Layer& own = network.layers[layer];
    return computesInLayers(network) && !own.isInput()
               ? formula(R"(\output{%1}{%2})").arg(nameOf(own)).arg(numberOf(network, layer))
               : nameOf(own);
}

Message layerMark(const Network& network, int layer)
{
    constexpr std::size_t longestScript = 3;
    if (!computesInLayers(network))
        return {};
    const Layer& own = network.layers[layer];
    const Index number = numberOf(network, layer);
    return formula(R"(\of{%1}{%2})")
        .arg(own.name.size() <= longestScript ? nameOf(own) : formula("(%1)").arg(number))
        .arg(number);
}

Message numberInLayer(const Network& network, NeuronId neuron)
{
    return network.layers[neuron.layer].size == 1 ? Message() : formula("_{%1}").arg(neuron.index + 1);
}
} // namespace

Message subscript(const Network& network, NeuronId neuron)
{
    return formula("%1%2").arg(layerMark(network, neuron.layer)).arg(numberInLayer(network, neuron));
}

Message outputSymbol(const Network& network, NeuronId neuron)
{
    return formula("%1%2").arg(bareOutput(network, neuron.layer)).arg(numberInLayer(network, neuron));
}

Message outputSymbol(const Network& network, int layer)
{
    return formula(network.layers[layer].size == 1 ? "%1" : R"(\b{%1})").arg(bareOutput(network, layer));
}

Message layerInProse(const Network& network, int layer)
{
    return formula("$%1$").arg(bareOutput(network, layer));
}

Message sourceSymbol(const Network& network, int layer)
{
    std::vector<Message> parts;
    std::vector<int> inputs;
    for (const Link& link : network.links) {
        if (link.to != layer)
            continue;
        parts.push_back(formula(link.delayed ? "%1(t − 1)" : "%1").arg(outputSymbol(network, link.from)));
        inputs.push_back(link.delayed ? -1 : link.from);
    }
    if (parts.empty() || inputs == network.inputLayers())
        return formula(R"(\b{x})");
    return parts.size() == 1 ? parts.front() : formula("(%1)").arg(joined(parts, ", "));
}

Message weightSymbol(const Network& network, WeightId weight)
{
    if (weight.isBias())
        return formula("b%1").arg(subscript(network, weight.neuron));
    const std::vector<WeightId> wires = network.wiresInto(weight.neuron);
    const Index source = std::ranges::find(wires, weight) - wires.begin() + 1;
    const Index target = weight.neuron.index + 1;
    const bool isAlone = network.layers[weight.neuron.layer].size == 1;
    const char* index = wires.size() == 1              ? (isAlone ? "" : "_{%2}")
                        : isAlone                      ? "_{%3}"
                        : std::max(source, target) > 9 ? "_{%2,%3}"
                                                       : "_{%2%3}";
    return formula("w%1" + std::string(index))
        .arg(layerMark(network, weight.neuron.layer))
        .arg(target)
        .arg(source);
}

} // namespace nc::explain
