#include "core/network/wiring.h"

#include <algorithm>

namespace nc {

bool reachesWithoutDelay(const Network& network, int from, int to)
{
    std::vector<bool> seen(network.layers.size());
    for (std::vector<int> open{from}; !open.empty();) {
        const int layer = open.back();
        open.pop_back();
        if (layer == to)
            return true;
        for (const Link& link : network.links) {
            if (link.from == layer && !link.delayed && !seen[link.to]) {
                seen[link.to] = true;
                open.push_back(link.to);
            }
        }
    }
    return false;
}

std::optional<Problem> findProblem(const Network& network)
{
    const Wiring wiring(network);
    if (wiring.outputs.empty())
        return Problem{Message::tr("The network has no neurons yet: add a layer.")};
    Index neurons = 0;
    for (const Layer& layer : network.layers)
        neurons += layer.size;
    if (neurons > limits::neurons)
        return Problem{Message::tr("The network has %1 neurons, and the limit is %2.")
                           .arg(neurons)
                           .arg(limits::neurons)};
    const bool hasLoop = wiring.order.size() + wiring.inputs.size() < network.layers.size();
    for (int k = 0; k < network.linkCount(); ++k) {
        const Link& link = network.links[k];
        const auto problem = [&](Message message) {
            return Problem{
                std::move(message).arg(network.layers[link.from].name).arg(network.layers[link.to].name), -1,
                k};
        };
        if (network.layers[link.to].isInput())
            return problem(Message::tr("The link from \"%1\" ends at \"%2\", which is an input layer."));
        if (!link.hasWires() && network.layers[link.to].update != Layer::Update::Simultaneous)
            return problem(Message::tr("The link from \"%1\" has no wires of their own for the neurons of "
                                       "\"%2\", so they cannot take turns."));
        if (hasLoop && !link.delayed && reachesWithoutDelay(network, link.to, link.from))
            return problem(
                Message::tr("The link from \"%1\" to \"%2\" closes a loop: give it a delay of 1."));
    }
    return std::nullopt;
}

Wiring::Wiring(const Network& network)
    : inputs(network.inputLayers()), outputs(network.outputLayers()), incoming(network.layers.size()),
      outgoing(network.layers.size()), targetColumn(network.layers.size(), -1)
{
    std::vector<int> waiting(network.layers.size());
    for (int k = 0; k < network.linkCount(); ++k) {
        const Link& link = network.links[k];
        incoming[link.to].push_back(k);
        outgoing[link.from].push_back(k);
        waiting[link.to] += link.delayed ? 0 : 1;
    }
    // Kahn's algorithm, taking the first layer that is ready.
    for (auto ready = std::ranges::find(waiting, 0); ready != waiting.end();
         ready = std::ranges::find(waiting, 0)) {
        const auto layer = static_cast<int>(ready - waiting.begin());
        *ready = -1;
        if (!network.layers[layer].isInput())
            order.push_back(layer);
        for (const int k : outgoing[layer])
            waiting[network.links[k].to] -= network.links[k].delayed ? 0 : 1;
    }
    Index column = 0;
    for (const int layer : outputs) {
        targetColumn[layer] = column;
        column += network.layers[layer].size;
    }
}

} // namespace nc
