#include "core/network/topology_name.h"

#include "core/network/wiring.h"

#include <algorithm>

namespace nc {

namespace {
/// The kinds of link that a network has besides the plain forward ones.
struct LinkKinds {
    bool cross = false;
    bool feedback = false;
    bool delay = false;
    bool self = false;
    bool lateral = false;
    bool inhibition = false;
    bool local = false;
    bool complete = false; ///< Every neuron of a layer is wired to every other.
};

void noteOwnLink(LinkKinds& kinds, const Link& link, const Layer& layer)
{
    const Index loops = link.isFull() ? layer.size : link.present.matrix().diagonal().count();
    const Index others = link.wireCount() - loops;
    const Index inhibiting =
        (link.weights.array() < 0).count() - (link.weights.diagonal().array() < 0).count();
    const bool isComplete = others == layer.size * (layer.size - 1);
    kinds.self = kinds.self || (loops > 0 && others == 0);
    if (others == 0)
        return;
    kinds.complete = kinds.complete || isComplete;
    (inhibiting == others           ? kinds.inhibition
     : layer.lattice && !isComplete ? kinds.local
                                    : kinds.lateral) = true;
}

LinkKinds linkKindsOf(const Network& network)
{
    const std::vector<int> depths = layerDepths(network);
    LinkKinds kinds;
    for (const Link& link : network.links) {
        if (link.from == link.to)
            noteOwnLink(kinds, link, network.layers[link.to]);
        else if (link.delayed)
            (network.layers[link.from].isInput() ? kinds.delay : kinds.feedback) = true;
        else if (depths[link.to] > depths[link.from] + 1)
            kinds.cross = true;
    }
    return kinds;
}

Message latticeName(Lattice::Shape shape)
{
    return shape == Lattice::Shape::Chain         ? Message::tr("a chain")
           : shape == Lattice::Shape::Rectangular ? Message::tr("a rectangular lattice")
                                                  : Message::tr("a hexagonal lattice");
}
} // namespace

std::vector<int> layerDepths(const Network& network)
{
    const Wiring wiring(network);
    std::vector<int> depths(network.layers.size());
    for (const int layer : wiring.order) {
        depths[layer] = wiring.inputs.empty() ? 0 : 1;
        for (const int k : wiring.incoming[layer]) {
            if (!network.links[k].delayed)
                depths[layer] = std::max(depths[layer], depths[network.links[k].from] + 1);
        }
    }
    return depths;
}

Message topologyName(const Network& network)
{
    const Wiring wiring(network);
    if (wiring.outputs.empty())
        return network.layers.empty() ? Message() : Message::tr("inputs only");
    LinkKinds kinds = linkKindsOf(network);
    const Layer& last = network.layers[wiring.outputs.back()];
    const bool isAlone = network.layerCount() - std::ssize(wiring.inputs) == 1;
    const bool isDeep = std::ranges::any_of(network.links, [&](const Link& link) {
        return link.from != link.to && !network.layers[link.from].isInput();
    });
    Message name = isDeep ? Message::tr("layered") : Message::tr("single-layer");
    if (network.links.empty()) {
        name = Message::tr("not connected");
    } else if (isAlone && last.lattice) {
        name = latticeName(last.lattice->shape);
    } else if (isAlone && kinds.complete && !kinds.inhibition) {
        name = Message::tr("fully connected");
        kinds.lateral = false;
    } else if (isAlone && last.size == 1) {
        name = Message::tr("one neuron");
    }

    std::vector<Message> features;
    for (const auto& [isThere, words] : {std::pair{kinds.cross, Message::tr("cross links")},
                                         {kinds.feedback, Message::tr("feedback")},
                                         {kinds.delay, Message::tr("delayed inputs")},
                                         {kinds.self, Message::tr("self links")},
                                         {kinds.local, Message::tr("local links")},
                                         {kinds.lateral, Message::tr("lateral links")},
                                         {kinds.inhibition, Message::tr("lateral inhibition")}}) {
        if (isThere)
            features.push_back(words);
    }
    if (features.size() > 1) {
        const Message lastFeature = features.back();
        features.pop_back();
        features = {Message::tr("%1 and %2").arg(joined(features, ", ")).arg(lastFeature)};
    }
    if (!features.empty())
        name = Message::tr("%1, with %2").arg(name).arg(features.front());
    return Message::tr("%1; %n weight(s)", nullptr, network.weightCount()).arg(name);
}

} // namespace nc
