#include "core/experiment/diagram_look.h"

#include <utility>

namespace nc {

WireKey WireKey::of(const Network& network, WeightId weight)
{
    const NeuronId source =
        weight.isBias() ? weight.neuron : NeuronId{network.links[weight.link].from, weight.source};
    return {NeuronKey::of(network, source), NeuronKey::of(network, weight.neuron), weight.isBias()};
}

void DiagramLook::follow(const std::function<std::optional<NeuronKey>(const NeuronKey&)>& keyOf)
{
    const auto oldUnits = std::exchange(biasUnits, {});
    for (const auto& [layer, place] : oldUnits) {
        if (const auto key = keyOf({layer, 0}))
            biasUnits[key->layer] = place;
    }
    for (const auto& [old, place] : std::exchange(neurons, {})) {
        const auto key = keyOf(old);
        if (key)
            neurons[*key] = place;
        if (key && oldUnits.contains(old.layer))
            biasUnits[key->layer] = oldUnits.at(old.layer);
    }
    for (const auto& [old, shape] : std::exchange(wires, {})) {
        if (const auto from = keyOf(old.from), to = keyOf(old.to); from && to)
            wires[{*from, *to, old.isBias}] = shape;
    }
}

} // namespace nc
