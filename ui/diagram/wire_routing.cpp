#include "ui/diagram/wire_routing.h"

#include "ui/plot/geometry.h"

namespace nc {

namespace {
using RoutedNode = DiagramLayout::Node;
using RoutedForm = DiagramLayout::Column::Form;

constexpr std::size_t mostNodesAvoided = 80;
constexpr Index mostWiresDrawn = 100;

/// From rim to rim, bowed to the left of its way by a share of its length.
QPolygonF bowedLine(const RoutedNode& from, const RoutedNode& to, double bow)
{
    const QPointF way = to.centre - from.centre;
    const QPointF control = from.centre + way / 2 + QPointF(way.y(), -way.x()) * bow;
    const QPointF start = from.centre + unitOf(control - from.centre) * from.radius;
    const QPointF end = to.centre + unitOf(control - to.centre) * to.radius;
    const int pieces = bow == 0 ? 1 : 20;
    QPolygonF line;
    for (int i = 0; i <= pieces; ++i) {
        const double t = 1.0 * i / pieces;
        line << (1 - t) * (1 - t) * start + 2 * t * (1 - t) * control + t * t * end;
    }
    return line;
}

QPolygonF selfLoop(const RoutedNode& node, QPointF outward)
{
    const double radius = node.radius * 0.62;
    const double angle = std::atan2(outward.y(), outward.x());
    // Those parts of a small circle that lie outside the neuron.
    return arc(node.centre + unitOf(outward) * node.radius * 1.3, radius, angle - 2.31, angle + 2.31);
}

/// How far a line keeps from the neurons and +1s that it does not join.
double clearanceOf(const QPolygonF& line, const DiagramLayout& layout, NeuronId from, NeuronId to)
{
    double least = infinity;
    const auto keepFrom = [&](QPointF centre, double radius) {
        for (qsizetype i = 1; i < line.size(); ++i)
            least =
                std::min(least, length(nearestOnSegment({line[i - 1], line[i]}, centre) - centre) - radius);
    };
    for (const RoutedNode& node : layout.nodes) {
        if (node.id.layer != from.layer && node.id.layer != to.layer)
            keepFrom(node.centre, node.radius + std::max({10.0, layout.columns[node.id.layer].above,
                                                          layout.hasReadings() ? layout.lineHeight() : 0}));
    }
    for (const DiagramLayout::Column& column : layout.columns) {
        if (column.bias)
            keepFrom(*column.bias, layout.biasSize() * 0.7);
        if (column.title && column.layer != from.layer && column.layer != to.layer)
            keepFrom(*column.title - QPointF(0, layout.lineHeight() / 2), 1.5 * layout.type());
    }
    return least;
}

QPolygonF lineBetween(const DiagramLayout& layout, const RoutedNode& from, const RoutedNode& to,
                      bool isDelayed)
{
    const DiagramLayout::Column& column = layout.columns[to.id.layer];
    if (from.id == to.id)
        return selfLoop(to, column.form == RoutedForm::Ring            ? to.centre - column.bounds.center()
                            : column.above > DiagramLayout::stubLength ? QPointF(1, -0.62)
                                                                       : QPointF(0.75, -0.8));
    if (from.id.layer == to.id.layer) {
        if (column.form != RoutedForm::Stack)
            return bowedLine(from, to, column.form == RoutedForm::Ring ? 0.11 : 0.14);
        // All on the left, clear of the self links and outputs; those that run up stand further out.
        const double span = length(to.centre - from.centre);
        const bool runsUp = to.centre.y() < from.centre.y();
        const double apex =
            (column.reach + 10) * (0.3 + 0.45 * span / column.bounds.height() + (runsUp ? 0.3 : 0));
        return bowedLine(from, to, (runsUp ? 2 : -2) * apex / span);
    }
    if (layout.nodes.size() > mostNodesAvoided)
        return bowedLine(from, to, isDelayed ? 0.3 : 0);
    // The gentlest bow that passes what lies between, on the outer side if both would do.
    const bool isHigh = (from.centre.y() + to.centre.y()) / 2 <= layout.bounds.center().y() + 1;
    const double side = isHigh == (from.centre.x() < to.centre.x()) ? 1 : -1;
    QPolygonF best;
    double widest = -infinity;
    for (const double bow : {0.0, 0.14, -0.14, 0.28, -0.28, 0.42, -0.42, 0.56, -0.56}) {
        if (isDelayed && std::abs(bow) < 0.2)
            continue;
        const QPolygonF line = bowedLine(from, to, bow * side);
        if (const double clearance = clearanceOf(line, layout, from.id, to.id); clearance > widest)
            std::tie(widest, best) = std::pair(clearance, line);
        if (widest > 0)
            break;
    }
    return best;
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

/// Upright under its label. Without one it slants, or it would seem to join the neuron above.
QPolygonF stubOf(const RoutedNode& node, const DiagramLayout::Column& column)
{
    const QPointF outward = column.above > DiagramLayout::stubLength ? QPointF(0, -1) : unitOf({-0.75, -1});
    return QPolygonF({node.centre + outward * (node.radius + DiagramLayout::stubLength),
                      node.centre + outward * node.radius});
}

void addWiresInto(DiagramLayout& layout, const Network& network, const RoutedNode& target,
                  const std::vector<int>& links)
{
    for (const int k : links) {
        const Link& link = network.links[k];
        for (const RoutedNode& source : layout.nodesOf(link.from)) {
            if (link.has(target.id.index, source.id.index))
                layout.wires.push_back(
                    {.id = {target.id, k, source.id.index},
                     .line = lineBetween(layout, source, target, link.delayed),
                     .hasArrow = link.delayed || target.centre.x() < source.centre.x() + 40});
        }
    }
    const DiagramLayout::Column& column = layout.columns[target.id.layer];
    if (column.bias)
        layout.wires.push_back({{target.id}, bowedLine({{}, *column.bias, 0}, target, 0)});
    else if (network.layers[target.id.layer].hasBias() && column.form != RoutedForm::Cells)
        layout.wires.push_back({.id = {target.id}, .line = stubOf(target, column), .isStub = true});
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
    return isGrid(from) || isGrid(to) || link.weights.size() > mostWiresDrawn;
}

void routeWires(DiagramLayout& layout, const Network& network)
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
        addWiresInto(layout, network, target, drawn[target.id.layer]);
    for (const DiagramLayout::Wire& wire : layout.wires)
        layout.bounds |= wire.line.boundingRect().adjusted(-4, -4, 4, 4);
}

} // namespace nc
