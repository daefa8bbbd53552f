#include "ui/diagram/label_placing.h"

#include "ui/plot/geometry.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace nc {

namespace {
using PlacedWire = DiagramLayout::Wire;

bool isSelfLoop(const Network& network, WeightId id)
{
    return !id.isBias() && network.links[id.link].from == id.neuron.layer && id.source == id.neuron.index;
}

/// Wires within a layer lie too close for a label each, so only the one from its last neuron to its first has
/// one.
bool asksForLabel(const Network& network, WeightId id)
{
    const Index size = network.layers[id.neuron.layer].size;
    return id.isBias() || network.links[id.link].from != id.neuron.layer || size <= 2 ||
           isSelfLoop(network, id) || (id.source == size - 1 && id.neuron.index == 0);
}

std::vector<QRectF> roomOfNeurons(const DiagramLayout& layout, const Network& network)
{
    std::vector<QRectF> taken;
    for (const DiagramLayout::Node& node : layout.nodes) {
        taken.push_back(node.rect());
        if (!network.layers[node.id.layer].isInput() &&
            layout.columns[node.id.layer].form == DiagramLayout::Column::Form::Stack)
            taken.push_back(centredAt(node.centre + QPointF(0, node.radius + layout.lineHeight() / 2),
                                      {layout.readingWidth(), 0.8 * layout.lineHeight()}));
    }
    for (const DiagramLayout::Column& column : layout.columns) {
        if (column.bias)
            taken.push_back(centredAt(*column.bias, {layout.biasSize(), layout.biasSize()}));
        if (column.title)
            taken.push_back(centredAt(*column.title - QPointF(0, layout.lineHeight() / 2),
                                      {3.5 * layout.type(), layout.lineHeight()}));
    }
    return taken;
}

/// 0 if nothing else touches the label, and infinite if it could be taken for another wire's.
double confusionAt(const QRectF& rect, const PlacedWire& wire, const DiagramLayout& layout,
                   const std::vector<QRectF>& taken)
{
    if (std::ranges::any_of(
            taken, [&](const QRectF& other) { return other.intersects(rect.adjusted(2, -2, -2, 2)); }))
        return infinity;
    double confusion = 0;
    for (const PlacedWire& other : layout.wires) {
        double nearest = infinity;
        for (qsizetype i = 1; &other != &wire && i < other.line.size(); ++i) {
            if (const QLineF piece(other.line[i - 1], other.line[i]);
                clipped(piece, rect.adjusted(0, -2, 0, 2)))
                nearest = std::min(nearest, length(nearestOnSegment(piece, rect.center()) - rect.center()));
        }
        confusion += nearest < 0.6 * rect.height() ? infinity : 1 / nearest;
    }
    return confusion;
}

/// Slides each label along its wire to the clearest place. Tells whether all found one.
bool slideLabels(const std::vector<PlacedWire*>& wires, const DiagramLayout& layout,
                 std::vector<QRectF>& taken)
{
    for (PlacedWire* wire : wires) {
        double least = infinity;
        for (const double share : {0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8, 0.14, 0.86}) {
            const QRectF rect = centredAt(wire->at(share), layout.labelSize());
            if (const double confusion = confusionAt(rect, *wire, layout, taken); confusion < least)
                std::tie(least, wire->label) = std::pair(confusion, rect);
        }
        if (std::isinf(least))
            return false;
        taken.push_back(wire->label);
    }
    return true;
}

/// Where a label stands if it is not slid: stubs and loops are too small to carry one, and wires into one
/// neuron lie furthest apart near their sources.
QRectF usualLabel(const PlacedWire& wire, const DiagramLayout& layout, const Network& network)
{
    const QSizeF size = layout.labelSize();
    if (wire.isStub)
        return centredAt(wire.line.first() - QPointF(0, size.height() / 2),
                         size + QSizeF(1.7 * layout.type(), 0));
    if (!isSelfLoop(network, wire.id))
        return centredAt(wire.at(wire.hasArrow ? 0.5 : 0.3), size);
    const QPointF outward = unitOf(wire.at(0.5) - layout.nodeOf(wire.id.neuron)->centre);
    return centredAt(
        wire.at(0.5) + QPointF(outward.x() * 0.5 * size.width(), outward.y() * 0.3 * size.height()), size);
}

/// The weights into a neuron show together when it is singled out, so they keep clear of each other.
void spreadHiddenLabels(DiagramLayout& layout)
{
    std::vector<QRectF> taken;
    std::optional<NeuronId> neuron;
    for (PlacedWire& wire : layout.wires | std::views::reverse) { // Its bias is then first.
        if (std::exchange(neuron, wire.id.neuron) != wire.id.neuron)
            taken = {layout.nodeOf(wire.id.neuron)->rect()};
        const auto isFree = [&](const QRectF& rect) {
            return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(rect); });
        };
        for (const double share : {0.15, 0.5, 0.65, 0.05}) {
            if (const QRectF rect = centredAt(wire.at(share), layout.labelSize());
                !wire.isLabelled && !wire.isStub && !isFree(wire.label) && isFree(rect))
                wire.label = rect;
        }
        taken.push_back(wire.label);
    }
}

void placeShownLabels(DiagramLayout& layout, const Network& network)
{
    std::vector<QRectF> taken = roomOfNeurons(layout, network);
    std::map<int, std::vector<PlacedWire*>> byLink;
    for (PlacedWire& wire : layout.wires) {
        const bool isStacked =
            layout.columns[wire.id.neuron.layer].form == DiagramLayout::Column::Form::Stack;
        if ((wire.isStub && isStacked) || isSelfLoop(network, wire.id)) {
            wire.isLabelled = true;
            taken.push_back(wire.label);
        } else if (!wire.isStub && asksForLabel(network, wire.id)) {
            byLink[wire.id.link].push_back(&wire);
        }
    }
    for (auto& [link, wires] : byLink) {
        // The steepest wires cross the most, and have the fewest clear places.
        std::ranges::stable_sort(wires, {},
                                 [](const PlacedWire* wire) { return -wire->line.boundingRect().height(); });
        std::vector<QRectF> withThese = taken;
        const bool isClear = slideLabels(wires, layout, withThese);
        if (isClear)
            taken = std::move(withThese);
        for (PlacedWire* wire : wires) {
            wire->isLabelled = isClear;
            wire->label = isClear ? wire->label : usualLabel(*wire, layout, network);
        }
    }
    for (const PlacedWire& wire : layout.wires)
        layout.bounds |= wire.isLabelled ? wire.label.adjusted(-2, -2, 2, 2) : QRectF();
}
} // namespace

void placeLabels(DiagramLayout& layout, const Network& network)
{
    for (PlacedWire& wire : layout.wires)
        wire.label = usualLabel(wire, layout, network);
    if (layout.fit.detail == DiagramLayout::Detail::Weights)
        placeShownLabels(layout, network);
    spreadHiddenLabels(layout);
}

} // namespace nc
