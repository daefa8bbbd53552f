#include "ui/diagram/delay_loop.h"

namespace nc {

namespace {
constexpr double lanePitch = 11;
}

std::optional<Network> withDelayedCopy(DiagramLayout& layout, const Network& network)
{
    const int last = network.layerCount() - 1;
    if (layout.isLive() || layout.isByHand || std::ssize(network.inputLayers()) != last ||
        network.layers[last].isInput())
        return std::nullopt;
    const Layer& layer = network.layers[last];
    const auto isOwn = [](const Link& link) { return link.from == link.to; };
    const auto own = std::ranges::find_if(network.links, isOwn);
    if (std::ranges::count_if(network.links, isOwn) != 1 || layer.size < 4 || layer.lattice ||
        own->wireCount() < layer.size * (layer.size - 1) || std::ranges::any_of(network.links, &Link::once))
        return std::nullopt;
    Network unrolled = network;
    Link& link = unrolled.links[own - network.links.begin()];
    link.from = unrolled.addInputs({}, layer.size);
    link.delayed = false;
    layout.columns.push_back({.layer = link.from});
    layout.columns[last].lead =
        lanePitch * static_cast<double>(
                        std::min(layer.size, layer.size > layout.fit.mostStacked ? Index{5} : layer.size));
    return unrolled;
}

void closeLoopThroughDelays(DiagramLayout& layout)
{
    using Shape = LineArt::Shape;
    const DiagramLayout::Column copy = layout.columns.back();
    const auto taps = layout.nodesOf(copy.layer);
    const auto neurons = layout.nodesOf(copy.layer - 1);
    const QSizeF box(2.3 * layout.type(), layout.lineHeight() + 2);
    const double top = layout.bounds.top() - box.height() / 2;
    for (std::size_t i = 0; i < taps.size(); ++i) {
        const auto lane = static_cast<double>(i);
        const QPointF start = neurons[i].centre + QPointF(neurons[i].radius + 14 + lanePitch * lane, 0);
        const QPointF end = taps[i].centre - QPointF(taps[i].radius, 0);
        const double left = end.x() - 20 - lanePitch * lane;
        const double y = top - (box.height() + 5) * lane;
        const QRectF delay = centredAt({(taps[i].centre.x() + neurons[i].centre.x()) / 2, y}, box);
        layout.art.shapes.push_back({Shape::Kind::Dot, centredAt(start, {4, 4})});
        layout.art.addArrow(QPolygonF({start, {start.x(), y}, {delay.right(), y}}));
        layout.art.shapes.push_back({Shape::Kind::Box, delay, "$z^{−1}$"});
        layout.art.addArrow(QPolygonF({{delay.left(), y}, {left, y}, {left, end.y()}, end}));
        layout.art.shapes.push_back({Shape::Kind::Source, taps[i].rect()});
    }
    if (copy.fold)
        layout.art.texts.push_back({"⋮", *copy.fold});
    layout.nodes.resize(copy.firstNode);
    layout.columns.pop_back();
}

} // namespace nc
