#include "core/training/renaming.h"

namespace nc {

Renaming::Renaming(const Network& before, const Network& after)
{
    for (int i = 0; i < before.layerCount() && before.layerCount() == after.layerCount(); ++i) {
        const Layer& old = before.layers[i];
        if (const Layer& layer = after.layers[i]; old.name != layer.name || old.neurons != layer.neurons)
            m_names[old.name] = {layer.name, layer.neurons};
    }
}

void Renaming::rename(Network& network) const
{
    for (Layer& layer : network.layers) {
        const auto found = m_names.find(layer.name);
        if (found == m_names.end())
            continue;
        layer.name = found->second.layer;
        layer.neurons.clear();
        for (Index i = 0; i < std::min<Index>(layer.size, std::ssize(found->second.neurons)); ++i)
            layer.setNameOf(i, found->second.neurons[i]);
    }
}

void Renaming::rename(Plan& plan) const
{
    for (Stage& stage : plan) {
        for (std::string& name : stage.layers)
            name = m_names.contains(name) ? m_names.at(name).layer : name;
    }
}

Setup Renaming::appliedTo(Setup setup) const
{
    rename(setup.network);
    rename(setup.plan);
    if (setup.isTrained()) {
        Network untrained = *setup.untrained;
        rename(untrained);
        setup.untrained = std::make_shared<const Network>(std::move(untrained));
    }
    return setup;
}

State Renaming::appliedTo(State state) const
{
    state.setup = appliedTo(std::move(state.setup));
    // What a rule remembers of a layer is under "what/layer", and of its biases under "what/bias/layer".
    for (auto& [key, matrix] : std::exchange(state.memory, {})) {
        std::size_t start = key.find('/') + 1;
        if (!m_names.contains(key.substr(start)) && key.substr(start).starts_with("bias/"))
            start += 5;
        const auto found = start == 0 ? m_names.end() : m_names.find(key.substr(start));
        state.memory[found == m_names.end() ? key : key.substr(0, start) + found->second.layer] =
            std::move(matrix);
    }
    return state;
}

Run Renaming::appliedTo(const Run& run) const
{
    for (const Layer& layer : run.start->network.layers) {
        if (m_names.contains(layer.name) && std::ssize(m_names.at(layer.name).neurons) > layer.size)
            throw Error(Message::tr("Training grew this neuron, so it goes by its number."));
    }
    Run result(appliedTo(*run.start));
    for (const auto& old : run.events) {
        Event event = *old;
        if (event.network)
            rename(event.network->frame);
        if (event.plan)
            rename(*event.plan);
        result.events.push_back(std::make_shared<const Event>(std::move(event)));
    }
    if (run.saved)
        result.saved = std::make_shared<const State>(appliedTo(*run.saved));
    result.unrenamed = run.unrenamed ? run.unrenamed : std::make_shared<const Run>(run);
    return result;
}

} // namespace nc
