#include "ui/diagram/wire_routing.h"

#include "ui/diagram/attachments.h"
#include "ui/plot/geometry.h"

namespace nc {

namespace {
using RoutedNode = DiagramLayout::Node;
using RoutedForm = DiagramLayout::Column::Form;

constexpr std::size_t mostNodesAvoided = 80;
constexpr Index mostWiresDrawn = 100;

/// From rim to rim, bowed to the left of its way.
void bend(DiagramLayout::Wire& wire, const RoutedNode& from, const RoutedNode& to, double bow)
{
    const QPointF way = to.centre - from.centre;
    const QPointF control = from.centre + way / 2 + QPointF(way.y(), -way.x()) * bow;
    const QPointF start = from.centre + unitOf(control - from.centre) * from.radius;
    const QPointF end = to.centre + unitOf(control - to.centre) * to.radius;
    const int pieces = bow == 0 ? 1 : 20;
    wire.control = bow == 0 ? std::nullopt : std::optional(control);
    wire.ends = {from.centre, to.centre};
    wire.line.clear();
    for (int i = 0; i <= pieces; ++i) {
        const double t = 1.0 * i / pieces;
        wire.line << (1 - t) * (1 - t) * start + 2 * t * (1 - t) * control + t * t * end;
    }
}

/// How far a line keeps from the neurons, +1s and titles that it does not join.
double clearanceOf(const QPolygonF& line, const DiagramLayout& layout, const RoutedNode& from,
                   const RoutedNode& to)
{
    double least = infinity;
    const auto keepFrom = [&](QPointF centre, double radius) {
        least = std::min(least, distanceToLine(line, centre) - radius);
    };
    for (const RoutedNode& node : layout.nodes) {
        // What is written round a neuron that was placed by hand gives way to the wires.
        if (layout.isByHand && node.id != from.id && node.id != to.id)
            keepFrom(node.centre, node.radius + 12);
        else if (node.id.layer != from.id.layer && node.id.layer != to.id.layer)
            keepFrom(node.centre, node.radius + std::max({10.0, layout.columns[node.id.layer].above,
                                                          layout.hasReadings() ? layout.lineHeight() : 0}));
    }
    for (const DiagramLayout::Column& column : layout.columns) {
        if (column.bias && *column.bias != from.centre)
            keepFrom(*column.bias, std::max(layout.biasSize() * 0.7, 12.0));
        if (column.title && column.layer != from.id.layer && column.layer != to.id.layer)
            keepFrom(*column.title - QPointF(0, layout.lineHeight() / 2), 1.5 * layout.type());
    }
    return least;
}

/// How much a line would tangle with the wires that are there: a little for each that it crosses, and a lot
/// for one that it lies along.
double tangleOf(const DiagramLayout::Wire& wire, const DiagramLayout& layout)
{
    double tangle = 0;
    for (const DiagramLayout::Wire& other : layout.wires) {
        if (&other == &wire || other.line.isEmpty())
            continue;
        tangle += length(other.at(0.5) - wire.at(0.5)) < 16 ? 20 : 0;
        for (const double share : {0.12, 0.3, 0.5, 0.7, 0.88})
            tangle += distanceToLine(other.line, wire.at(share)) < 14 ? 2 : 0;
        for (qsizetype i = 1; i < wire.line.size(); ++i) {
            for (qsizetype j = 1; j < other.line.size(); ++j)
                tangle +=
                    QLineF(wire.line[i - 1], wire.line[i]).intersects({other.line[j - 1], other.line[j]}) ==
                            QLineF::BoundedIntersection
                        ? 1
                        : 0;
        }
    }
    return tangle;
}

/// Straight if nothing is in the way and it has no delay; else the gentlest bow that passes what lies
/// between, on the outer side if both would do.
void findWay(DiagramLayout::Wire& wire, const DiagramLayout& layout, const RoutedNode& from,
             const RoutedNode& to, bool isDelayed)
{
    constexpr std::size_t mostUntangled = 60;
    const bool isHigh = (from.centre.y() + to.centre.y()) / 2 <= layout.bounds.center().y() + 1;
    const double side = isHigh == (from.centre.x() < to.centre.x()) ? 1 : -1;
    const bool untangles = layout.isByHand && layout.wires.size() <= mostUntangled;
    double best = 0;
    double least = infinity;
    for (const double bow : {0.0, 0.14, -0.14, 0.28, -0.28, 0.42, -0.42, 0.56, -0.56, 0.8, -0.8}) {
        if (isDelayed && std::abs(bow) < 0.2)
            continue;
        bend(wire, from, to, bow * side);
        const double clearance = clearanceOf(wire.line, layout, from, to);
        const double cost = clearance <= 0          ? 1000 - clearance
                            : untangles && bow != 0 ? tangleOf(wire, layout) + 5 * std::abs(bow)
                                                    : 0;
        if (cost < least)
            std::tie(least, best) = std::pair(cost, bow * side);
        if (least == 0)
            break;
    }
    bend(wire, from, to, best);
}

/// Within a layer that stands as the layout put it.
double bowInLayer(const DiagramLayout::Wire& wire, const DiagramLayout::Column& column,
                  const RoutedNode& from, const RoutedNode& to)
{
    if (column.form != RoutedForm::Stack)
        return wire.isMutual ? 0 : column.form == RoutedForm::Ring ? 0.11 : 0.14;
    // All on the left, clear of the self links and outputs; those that run up stand further out.
    const double span = std::max(length(to.centre - from.centre), 1.0);
    const bool runsUp = to.centre.y() < from.centre.y();
    const double apex = (column.reach + 10) * ((wire.isMutual ? -0.1
                                                : runsUp      ? 0.6
                                                              : 0.3) +
                                               (wire.isMutual ? 1.1 : 0.45) * span / column.bounds.height());
    return (runsUp ? 2 : -2) * apex / span;
}

void route(DiagramLayout::Wire& wire, const DiagramLayout& layout, const Network& network,
           const DiagramLook& look)
{
    const RoutedNode& to = *layout.nodeOf(wire.id.neuron);
    const DiagramLayout::Column& column = layout.columns[to.id.layer];
    const Link* link = wire.id.isBias() ? nullptr : &network.links[wire.id.link];
    const RoutedNode from =
        link ? *layout.nodeOf({link->from, wire.id.source})
             : RoutedNode{{-1}, *column.bias, layout.isLive() ? 0 : DiagramLayout::sourceRadius};
    const bool isDelayed = link && link->delayed;
    const auto shape = look.wires.empty() ? look.wires.end() : look.wires.find(WireKey::of(network, wire.id));
    if (shape != look.wires.end() && shape->second.bend)
        bend(wire, from, to, *shape->second.bend);
    else if (from.id.layer == to.id.layer && !column.isScattered)
        bend(wire, from, to, bowInLayer(wire, column, from, to));
    else if (layout.nodes.size() > mostNodesAvoided || (!link && !layout.isByHand))
        bend(wire, from, to, isDelayed ? 0.3 : 0);
    else
        findWay(wire, layout, from, to, isDelayed);
    const QPointF way = to.centre - from.centre;
    wire.hasArrow = isDelayed || !layout.isLive() ||
                    (link && way.x() < (layout.isByHand ? std::max(40.0, 0.7 * std::abs(way.y())) : 40));
}

void addBundle(DiagramLayout& layout, const Link& link, int index)
{
    const QRectF from = layout.columns[link.from].bounds;
    const QRectF to = layout.columns[link.to].bounds;
    // Not to scale, but wide if the matrix is.
    const double stretch =
        std::clamp(std::pow(1.0 * link.weights.cols() / link.weights.rows(), 0.25), 0.55, 1.3);
    const double side = link.from == link.to ? 140 : 88;
    QRectF picture = centredAt({(from.right() + to.left()) / 2, (from.center().y() + to.center().y()) / 2},
                               {side * stretch, side / stretch});
    if (link.from == link.to)
        picture.moveLeft(to.right() + 70);
    const auto isInTheWay = [&] {
        const QRectF room = picture.adjusted(-20, -24, 20, 24);
        return std::ranges::any_of(layout.columns,
                                   [&](const auto& c) { return c.bounds.intersects(room); }) ||
               std::ranges::any_of(layout.bundles, [&](const auto& b) { return b.picture.intersects(room); });
    };
    while (isInTheWay())
        picture.translate(0, 40);
    layout.bundles.push_back({index, picture});
    layout.bounds |= picture.adjusted(-8, -8, 8, 8) |
                     centredAt({picture.center().x(), picture.bottom() + 4 + layout.lineHeight() / 2},
                               {(layout.fit.isNarrow ? 1.5 : 6.2) * layout.type(), layout.lineHeight()});
}

void addWiresInto(DiagramLayout& layout, const Network& network, const DiagramLook& look,
                  const RoutedNode& target, const std::vector<int>& links)
{
    const DiagramLayout::Column& column = layout.columns[target.id.layer];
    const Layer& layer = network.layers[target.id.layer];
    for (const int k : links) {
        const Link& link = network.links[k];
        for (const RoutedNode& source : layout.nodesOf(link.from)) {
            if (!link.has(target.id.index, source.id.index))
                continue;
            const bool isLoop = source.id == target.id;
            const bool isMutual = !layout.isLive() && link.from == link.to && layer.size > 2 && !isLoop &&
                                  link.has(source.id.index, target.id.index);
            layout.wires.push_back({.id = {target.id, k, source.id.index},
                                    .hasArrow = isLoop,
                                    .isLoop = isLoop,
                                    .isMutual = isMutual,
                                    .isLeftOut = isMutual && source.id.index < target.id.index});
        }
    }
    if (!layer.hasBias() || column.form == RoutedForm::Cells)
        return;
    const bool isThreshold = look.bias == DiagramLook::Bias::Threshold && column.form == RoutedForm::Stack;
    const bool isStub = !column.bias && !isThreshold;
    layout.wires.push_back({.id = {target.id},
                            .hasArrow = !layout.isLive(),
                            .isStub = isStub,
                            .isThreshold = isThreshold,
                            .isLeftOut = isStub && !layout.isLive() && column.above <= layout.stubLength()});
}
} // namespace

bool isBundled(const DiagramLayout& layout, const Link& link)
{
    const RoutedForm from = layout.columns[link.from].form;
    const RoutedForm to = layout.columns[link.to].form;
    if (link.from == link.to)
        return from == RoutedForm::Cells;
    const auto isGrid = [](RoutedForm form) {
        return form == RoutedForm::Cells || form == RoutedForm::Lattice;
    };
    return isGrid(from) || isGrid(to) || (layout.isLive() && link.weights.size() > mostWiresDrawn);
}

void routeWires(DiagramLayout& layout, const Network& network, const DiagramLook& look)
{
    std::vector<std::vector<int>> drawn(network.layers.size());
    for (int k = 0; k < network.linkCount(); ++k) {
        if (const Link& link = network.links[k]; !isBundled(layout, link))
            drawn[link.to].push_back(k);
        else if (link.from != link.to)
            addBundle(layout, link, k);
    }
    // Loops come last, and take what room is left.
    for (int k = 0; k < network.linkCount(); ++k) {
        if (const Link& link = network.links[k]; link.from == link.to && isBundled(layout, link))
            addBundle(layout, link, k);
    }
    for (const RoutedNode& target : layout.nodes)
        addWiresInto(layout, network, look, target, drawn[target.id.layer]);
    // Feedback finds its way round the wires that run forward.
    for (const bool isDelayed : {false, true}) {
        for (DiagramLayout::Wire& wire : layout.wires) {
            if (!wire.isStub && !wire.isThreshold && !wire.isLoop &&
                isDelayed == (!wire.id.isBias() && network.links[wire.id.link].delayed))
                route(wire, layout, network, look);
        }
    }
    attachToNeurons(layout, network);
    for (const DiagramLayout::Wire& wire : layout.wires)
        layout.bounds |= wire.line.boundingRect().adjusted(-4, -4, 4, 4);
}

double bendThrough(QPointF from, QPointF to, QPointF point)
{
    const QPointF way = to - from;
    const double squared = std::max(dot(way, way), 1.0);
    const double t = std::clamp(dot(point - from, way) / squared, 0.2, 0.8);
    const double bow = dot(point - from, QPointF(way.y(), -way.x())) / squared / (2 * t * (1 - t));
    return std::clamp(bow, -DiagramLook::widestBend, DiagramLook::widestBend);
}

} // namespace nc
