#include "core/learning/symbols.h"

#include "core/network/neuron_names.h"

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
    const bool isNumbered = isOneLetter(layer.name.substr(0, 1)) &&
                            layer.name.find_first_not_of("0123456789", 1) == std::string::npos;
    return formula(isNumbered ? "%1" : R"(\t{%1})").arg(layer.name);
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

/// A lone letter is a symbol, and several are a word.
Message partOfName(const std::string& text)
{
    const auto characters = std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; });
    const bool isPlain =
        std::ranges::all_of(text, [](unsigned char c) { return c < 128 && std::isalnum(c); });
    return text.empty() ? Message()
                        : formula(characters == 1 || isPlain ? R"(\name{%1})" : R"(\t{%1})").arg(text);
}

/// A neuron alone in a layer such as N_1 goes by that too.
bool hasOwnName(const Network& network, NeuronId neuron)
{
    const Layer& layer = network.layers[neuron.layer];
    return !layer.nameOf(neuron.index).empty() ||
           (layer.size == 1 && layer.name.find_first_of("_^") != std::string::npos);
}

/// For use as an index, where scripts of its own would be too small to read.
Message flatName(const Network& network, NeuronId neuron)
{
    const ScriptedName name(neuronName(network, neuron));
    return formula("%1%2%3")
        .arg(partOfName(name.stem))
        .arg(partOfName(name.superscript))
        .arg(partOfName(name.subscript));
}

/// The layer that it ends at and the one that it starts from.
Message linkMark(const Network& network, int link)
{
    const auto name = [&](int layer) {
        return network.layers[layer].size == 1 ? flatName(network, {layer, 0})
                                               : nameOf(network.layers[layer]);
    };
    return formula(R"(^{\name{%1,%2}})")
        .arg(name(network.links[link].to))
        .arg(name(network.links[link].from));
}

/// A few sources are listed one by one if they have names, or if a lone neuron takes only some of a layer.
bool listsSources(const Network& network, const Link& link)
{
    const bool areNamed = !network.layers[link.from].neurons.empty();
    if (!link.hasWires() || link.wireCount() > 4 * link.weights.rows())
        return false;
    return link.isFull() ? areNamed : link.weights.rows() == 1;
}

Message numberInLayer(const Network& network, NeuronId neuron)
{
    return network.layers[neuron.layer].size == 1 ? Message() : formula("_{%1}").arg(neuron.index + 1);
}
} // namespace

Message subscript(const Network& network, NeuronId neuron)
{
    if (hasOwnName(network, neuron))
        return formula("_{%1}").arg(flatName(network, neuron));
    return formula("%1%2").arg(layerMark(network, neuron.layer)).arg(numberInLayer(network, neuron));
}

Message layerScript(const Network& network, int layer)
{
    return network.layers[layer].size == 1 ? subscript(network, {layer, 0}) : layerMark(network, layer);
}

Message outputSymbol(const Network& network, NeuronId neuron)
{
    if (hasOwnName(network, neuron)) {
        const ScriptedName name(neuronName(network, neuron));
        return formula(std::string("%1") + (name.superscript.empty() ? "" : "^{%2}") +
                       (name.subscript.empty() ? "" : "_{%3}"))
            .arg(partOfName(name.stem))
            .arg(partOfName(name.superscript))
            .arg(partOfName(name.subscript));
    }
    return formula("%1%2").arg(bareOutput(network, neuron.layer)).arg(numberInLayer(network, neuron));
}

Message outputSymbol(const Network& network, int layer)
{
    return network.layers[layer].size == 1 ? outputSymbol(network, NeuronId{layer, 0})
                                           : formula(R"(\b{%1})").arg(bareOutput(network, layer));
}

Message layerInProse(const Network& network, int layer)
{
    return formula("$%1$").arg(network.layers[layer].size == 1 ? outputSymbol(network, layer)
                                                               : bareOutput(network, layer));
}

Message sourceSymbol(const Network& network, int layer)
{
    std::vector<Message> parts;
    std::vector<int> inputs;
    for (const Link& link : network.links) {
        if (link.to != layer)
            continue;
        if (listsSources(network, link)) {
            for (Index j = 0; j < link.weights.cols(); ++j) {
                if (link.has(0, j))
                    parts.push_back(formula(link.delayed ? "%1(t − 1)" : "%1")
                                        .arg(outputSymbol(network, NeuronId{link.from, j})));
            }
            inputs.push_back(-1);
            continue;
        }
        parts.push_back(formula(link.delayed ? "%1(t − 1)" : "%1").arg(outputSymbol(network, link.from)));
        inputs.push_back(link.delayed ? -1 : link.from);
    }
    if (parts.empty() || inputs == network.inputLayers())
        return formula(R"(\b{x})");
    return parts.size() == 1 ? parts.front() : formula("(%1)").arg(joined(parts, ", "));
}

Message matrixSymbol(const Network& network, int link)
{
    const int to = network.links[link].to;
    return formula(R"(\b{W}%1)")
        .arg(std::ranges::count(network.links, to, &Link::to) == 1 ? layerScript(network, to)
                                                                   : linkMark(network, link));
}

Message weightSymbol(const Network& network, WeightId weight)
{
    if (weight.isBias())
        return formula("b%1").arg(subscript(network, weight.neuron));
    const int to = weight.neuron.layer;
    const int from = network.links[weight.link].from;
    const bool hasOneLink = std::ranges::count(network.links, to, &Link::to) == 1;
    const bool isAlone = network.layers[to].size == 1;
    if (hasOwnName(network, weight.neuron) || (isAlone && !hasOneLink))
        return formula("w_{%1,%2}")
            .arg(flatName(network, weight.neuron))
            .arg(flatName(network, {from, weight.source}));
    const Index source = weight.source + 1;
    const Index target = weight.neuron.index + 1;
    const char* index = network.layers[from].size == 1 ? (isAlone ? "" : "_{%2}")
                        : isAlone                      ? "_{%3}"
                        : std::max(source, target) > 9 ? "_{%2,%3}"
                                                       : "_{%2%3}";
    return formula("w%1" + std::string(index))
        .arg(hasOneLink ? layerMark(network, to) : linkMark(network, weight.link))
        .arg(target)
        .arg(source);
}

} // namespace nc::explain
