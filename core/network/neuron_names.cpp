#include "core/network/neuron_names.h"

#include <set>
#include <utility>

namespace nc {

namespace {
std::set<std::string> namesBesides(const Network& network, std::optional<NeuronId> owner)
{
    std::set<std::string> names;
    for (int layer = 0; layer < network.layerCount(); ++layer) {
        for (NeuronId neuron{layer, 0}; neuron.index < network.layers[layer].size; ++neuron.index) {
            if (neuron != owner)
                names.insert(ScriptedName(neuronName(network, neuron)).flat());
        }
    }
    return names;
}

std::string withoutNumber(const std::string& name)
{
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}
} // namespace

ScriptedName::ScriptedName(const std::string& name)
{
    std::string* part = &stem;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        if ((c == '_' || c == '^') && i > 0 && i + 1 < name.size() &&
            (c == '_' ? subscript : superscript).empty())
            part = c == '_' ? &subscript : &superscript;
        else if (part == &stem || (c != '{' && c != '}'))
            *part += c;
    }
    if (const std::string letters = withoutNumber(stem);
        subscript.empty() && !letters.empty() && letters.back() != ' ')
        subscript = std::exchange(stem, letters).substr(letters.size());
}

std::string neuronName(const Network& network, NeuronId neuron)
{
    const Layer& layer = network.layers[neuron.layer];
    if (std::string given = layer.nameOf(neuron.index); !given.empty())
        return given;
    if (layer.size == 1)
        return layer.name;
    return layer.name + (withoutNumber(layer.name) == layer.name ? "" : "_") +
           std::to_string(neuron.index + 1);
}

bool isNameTaken(const Network& network, const std::string& name, std::optional<NeuronId> owner)
{
    return namesBesides(network, owner).contains(ScriptedName(name).flat());
}

std::string freeNeuronName(const Network& network, const std::string& wanted, std::optional<NeuronId> owner)
{
    const std::set<std::string> taken = namesBesides(network, owner);
    std::string name = wanted;
    for (int number = 2; taken.contains(ScriptedName(name).flat()); ++number)
        name = withoutNumber(wanted).substr(0, longestName - 8) + std::to_string(number);
    return name;
}

} // namespace nc
