#include "core/network/network_change.h"

#include <cmath>

namespace nc {

namespace {
void setWire(Link& link, Index target, Index source, double weight)
{
    const bool isPresent = !std::isnan(weight);
    if (link.has(target, source) != isPresent)
        link.setPresent(target, source, isPresent);
    link.weights(target, source) = isPresent ? weight : 0;
}
} // namespace

NetworkChange NetworkChange::between(const Network& before, const Network& after)
{
    NetworkChange change{after};
    for (int k = 0; k < after.linkCount(); ++k) {
        const Link& old = before.links[k];
        const Link& link = after.links[k];
        const Index most = link.weights.size() / 8; // Past this, the whole matrix is smaller.
        std::map<Wire, double> wires;
        for (Index i = 0; i < link.weights.rows() && std::ssize(wires) <= most; ++i) {
            for (Index j = 0; j < link.weights.cols(); ++j) {
                if (link.has(i, j) != old.has(i, j) || link.weights(i, j) != old.weights(i, j))
                    wires[{k, i, j}] = link.has(i, j) ? link.weights(i, j) : notANumber;
            }
        }
        if (std::ssize(wires) <= most) {
            change.wires.merge(wires);
            change.frame.links[k].weights = Matrix();
            change.frame.links[k].present = Mask();
        }
    }
    return change;
}

void NetworkChange::applyTo(Network& network) const
{
    Network result = frame;
    for (int k = 0; k < result.linkCount(); ++k) {
        Link& link = result.links[k];
        if (link.weights.size() > 0)
            continue;
        if (!network.hasShapeOf(frame)) // A replay that rounds differently may have grown another shape.
            return;
        link.weights = std::move(network.links[k].weights);
        link.present = std::move(network.links[k].present);
    }
    for (const auto& [wire, weight] : wires)
        setWire(result.links[std::get<0>(wire)], std::get<1>(wire), std::get<2>(wire), weight);
    network = std::move(result);
}

NetworkChange NetworkChange::followedBy(NetworkChange next) const
{
    if (!frame.hasShapeOf(next.frame))
        return next;
    for (const auto& [wire, weight] : wires) {
        if (next.frame.links[std::get<0>(wire)].weights.size() == 0)
            next.wires.try_emplace(wire, weight);
    }
    for (int k = 0; k < frame.linkCount(); ++k) {
        if (Link& link = next.frame.links[k]; link.weights.size() == 0) {
            link.weights = frame.links[k].weights;
            link.present = frame.links[k].present;
        }
    }
    std::erase_if(next.wires, [&](const auto& entry) {
        const auto [k, target, source] = entry.first;
        Link& link = next.frame.links[k];
        if (link.weights.size() > 0)
            setWire(link, target, source, entry.second);
        return link.weights.size() > 0;
    });
    return next;
}

Index NetworkChange::bytes() const
{
    return bytesOf(frame) + 64 * std::ssize(wires);
}

Index bytesOf(const Network& network)
{
    Index bytes = 0;
    for (const Link& link : network.links)
        bytes += link.weights.size() * Index{sizeof(double)} + link.present.size() + Index{sizeof(Link)};
    for (const Layer& layer : network.layers)
        bytes += layer.bias.size() * Index{sizeof(double)} + Index{sizeof(Layer)};
    return bytes;
}

} // namespace nc
