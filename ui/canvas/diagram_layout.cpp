#include "ui/canvas/diagram_layout.h"

#include "core/network/wiring.h"
#include "ui/figures/geometry.h"

#include <QTransform>

namespace nc {

namespace {
constexpr Index mostNeuronsDrawn = 8;
constexpr std::size_t mostWiresLabelled = 18;

/// The neurons drawn, with −1 for an ellipsis.
std::vector<Index> drawnNeurons(Index size)
{
    if (size > mostNeuronsDrawn)
        return {0, 1, 2, -1, size - 2, size - 1};
    std::vector<Index> all(size);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

std::vector<int> depthsOf(const Network& network)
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

QPainterPath wirePath(QPointF from, QPointF to, double radius, double columnGap, bool isDelayed)
{
    QPainterPath path(from);
    const QPointF way = to - from;
    if (way.isNull())
        path.cubicTo(from + QPointF(3.2, -2.6) * radius, from + QPointF(3.2, 1.0) * radius, to);
    else if (isDelayed || way.x() > 1.5 * columnGap) // Bowed, to pass what lies between.
        path.quadTo((from + to) / 2 + QPointF(way.y(), -way.x()) * (way.x() == 0 ? 0.55 : 0.26), to);
    else
        path.lineTo(to);
    return path;
}

void placeLabels(DiagramLayout& layout)
{
    std::vector<QRectF> taken;
    for (const DiagramLayout::Node& node : layout.nodes)
        taken.emplace_back(node.centre - QPointF(node.radius, node.radius),
                           QSizeF(2 * node.radius, 2 * node.radius + 14));
    for (DiagramLayout::Wire& wire : layout.wires) {
        wire.isLabelled = layout.wires.size() <= mostWiresLabelled;
        double leastOverlap = infinity;
        QRectF best;
        for (const double share : {0.48, 0.3, 0.66, 0.39, 0.57, 0.22, 0.75}) {
            QRectF rect({}, DiagramLayout::labelSize);
            rect.moveCenter(wire.path.pointAtPercent(share));
            double overlap = 0;
            for (const QRectF& other : taken)
                overlap += (rect & other).width() * (rect & other).height();
            // A label where two wires cross could be either's.
            for (std::size_t i = 0; wire.isLabelled && i < layout.wires.size(); ++i) {
                const QPainterPath& other = layout.wires[i].path;
                const QLineF line(other.elementAt(0), other.currentPosition());
                if (&other != &wire.path && length(nearestOnSegment(line, rect.center()) - rect.center()) < 7)
                    overlap += 150;
            }
            if (overlap < leastOverlap)
                std::tie(leastOverlap, best) = std::pair(overlap, rect);
            if (overlap == 0)
                break;
        }
        wire.labelAt = best.center();
        if (wire.isLabelled)
            taken.push_back(best);
    }
}
} // namespace

DiagramLayout::DiagramLayout(const Network& network, double aspect) : columns(network.layers.size())
{
    const std::vector<int> depths = depthsOf(network);
    const int deepest = depths.empty() ? 0 : std::ranges::max(depths);
    // Rows by depth; the +1 of the next column takes a row at the bottom.
    std::vector<int> rows(deepest + 1);
    std::vector<bool> hasBiasRow(deepest + 1);
    for (int i = 0; i < network.layerCount(); ++i) {
        rows[depths[i]] += static_cast<int>(drawnNeurons(network.layers[i].size).size());
        if (network.layers[i].hasBias() && depths[i] > 0 && !hasBiasRow[depths[i] - 1]) {
            hasBiasRow[depths[i] - 1] = true;
            ++rows[depths[i] - 1];
        }
    }
    const int tallest = std::ranges::max(rows);
    isRoomy = tallest <= 5;
    const double pitch = tallest <= 4 ? 88 : isRoomy ? 78 : 56;
    const double height = (tallest - 1) * pitch + 110;
    const double gap = std::clamp((height * aspect - 210) / std::max(deepest, 1),
                                  network.weightCount() > 4 ? 190.0 : 170.0, 320.0);
    const auto placeOf = [&](int depth, int row) {
        return QPointF(depth * gap, (row - (rows[depth] - 1) / 2.0) * pitch);
    };

    std::vector<int> nextRow(deepest + 1);
    for (int i = 0; i < network.layerCount(); ++i) {
        const Layer& layer = network.layers[i];
        const double radius = !isRoomy || layer.isInput() ? 24 : layer.size == 1 ? 32 : 27;
        Column& column = columns[i];
        column.layer = i;
        for (const Index neuron : drawnNeurons(layer.size)) {
            const QPointF centre = placeOf(depths[i], nextRow[depths[i]]++);
            if (neuron < 0)
                column.fold = centre;
            else
                nodes.push_back({{i, neuron}, centre, radius});
            column.bounds |= QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        }
        if (layer.hasBias()) {
            column.bias =
                depths[i] > 0 ? placeOf(depths[i] - 1, rows[depths[i] - 1] - 1) : QPointF(-gap * 0.8, 0);
            bounds |= QRectF(*column.bias - QPointF(60, 26), QSizeF(86, 52));
        }
        bounds |= column.bounds.adjusted(layer.isInput() ? -44 : -8, layer.isInput() ? -6 : -26, 8,
                                         isRoomy ? 24 : 6);
    }
    for (const int layer : network.outputLayers())
        bounds |= columns[layer].bounds.adjusted(0, 0, 128, 0);

    for (const Node& target : nodes) {
        for (int k = 0; k < network.linkCount(); ++k) {
            const Link& link = network.links[k];
            for (const Node& source : nodes) {
                if (link.to == target.id.layer && link.from == source.id.layer &&
                    link.has(target.id.index, source.id.index))
                    wires.push_back(
                        {{target.id, k, source.id.index},
                         wirePath(source.centre, target.centre, source.radius, gap, link.delayed)});
            }
        }
        if (const auto& bias = columns[target.id.layer].bias)
            wires.push_back({{target.id}, wirePath(*bias, target.centre, 0, gap, false)});
    }
    placeLabels(*this);
    for (const Wire& wire : wires)
        bounds |= wire.path.boundingRect().adjusted(-30, -12, 30, 12);
}

const DiagramLayout::Node* DiagramLayout::nodeOf(NeuronId id) const
{
    const auto found = std::ranges::find(nodes, id, &Node::id);
    return found == nodes.end() ? nullptr : &*found;
}

const DiagramLayout::Node* DiagramLayout::nodeAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        nodes, [&](const Node& node) { return length(node.centre - point) <= node.radius; });
    return found == nodes.end() ? nullptr : &*found;
}

const DiagramLayout::Wire* DiagramLayout::wireOf(WeightId id) const
{
    const auto found = std::ranges::find(wires, id, &Wire::id);
    return found == wires.end() ? nullptr : &*found;
}

const DiagramLayout::Wire* DiagramLayout::wireAt(QPointF point) const
{
    const Wire* nearest = nullptr;
    double least = 7;
    for (const Wire& wire : wires) {
        const QPointF off = point - wire.labelAt;
        if (wire.isLabelled && std::abs(off.x()) < labelSize.width() / 2 &&
            std::abs(off.y()) < labelSize.height() / 2)
            return &wire;
        const QPolygonF polyline = wire.path.toSubpathPolygons().value(0);
        for (qsizetype i = 1; i < polyline.size(); ++i) {
            if (const double distance =
                    length(nearestOnSegment({polyline[i - 1], polyline[i]}, point) - point);
                distance < least)
                std::tie(nearest, least) = std::pair(&wire, distance);
        }
    }
    return nearest;
}

QTransform fitting(const QRectF& bounds, const QRectF& rect, double largestScale)
{
    if (bounds.isEmpty())
        return QTransform::fromTranslate(rect.center().x(), rect.center().y());
    const double scale = std::max(
        0.01, std::min({rect.width() / bounds.width(), rect.height() / bounds.height(), largestScale}));
    return QTransform::fromTranslate(rect.center().x(), rect.center().y())
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

} // namespace nc
