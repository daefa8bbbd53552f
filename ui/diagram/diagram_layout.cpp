#include "ui/diagram/diagram_layout.h"

#include "core/base/numbers.h"
#include "ui/diagram/blocks.h"
#include "ui/diagram/column_placing.h"
#include "ui/diagram/delay_loop.h"
#include "ui/diagram/hand_placing.h"
#include "ui/diagram/label_placing.h"
#include "ui/diagram/neurons.h"
#include "ui/diagram/textbook.h"
#include "ui/diagram/wire_routing.h"
#include "ui/plot/geometry.h"

namespace nc {

namespace {
DiagramLayout::Fit withValuesOf(const Scene& scene, DiagramLayout::Fit fit)
{
    fit.hasValues = scene.data().size() > 0 || !scene.state().setup.learns();
    return fit;
}
} // namespace

DiagramLayout::DiagramLayout(const Network& network, Fit fit, const View& view, Index pixels,
                             Index imageColumns)
    : fit(fit), style(view.diagram.style), isByHand(!view.positions.empty()), columns(network.layers.size())
{
    for (int i = 0; i < network.layerCount(); ++i)
        columns[i].layer = i;
    if (style == Style::Blocks) {
        layOutBlocks(*this, network);
        return;
    }
    const std::optional<Network> unrolled = withDelayedCopy(*this, network);
    const Network& drawn = unrolled ? *unrolled : network;
    if (style == Style::Textbook)
        symbolWidth = widestWeightSymbol(network, type());
    placeAnnotations(*this, view.diagram);
    if (!columns.empty()) {
        placeColumns(*this, drawn, view, pixels, isLive() ? imageColumns : 0);
        routeWires(*this, drawn, view.diagram);
        placeLabels(*this, drawn, view.diagram);
    }
    if (unrolled)
        closeLoopThroughDelays(*this);
    if (!isLive())
        addTextbookCaptions(*this, network);
    bounds |= art.bounds(type());
}

DiagramLayout::DiagramLayout(const Scene& scene, Fit fit)
    : DiagramLayout(scene.network(), withValuesOf(scene, fit), scene.view, scene.data().x().cols(),
                    scene.data().dataset().imageColumns)
{
}

double DiagramLayout::type() const
{
    return std::max(14.0, std::ceil(leastType / fit.scale));
}

double DiagramLayout::numberWidth() const
{
    return type() * (0.6 * std::min(numberStyle().digits, fit.isNarrow ? 3 : 6) + 1.55);
}

QRectF DiagramLayout::Node::beside(QPointF side, double gap, QSizeF size) const
{
    return centredAt(centre + unitOf(side) * (radius + gap) +
                         QPointF(side.x() * size.width(), side.y() * size.height()) / 2,
                     size);
}

QPointF DiagramLayout::Wire::at(double share) const
{
    const double place = share * static_cast<double>(line.size() - 1);
    const qsizetype i = std::min(static_cast<qsizetype>(place), line.size() - 2);
    return line[i] + (line[i + 1] - line[i]) * (place - static_cast<double>(i));
}

std::span<const DiagramLayout::Node> DiagramLayout::nodesOf(int layer) const
{
    return std::span(nodes).subspan(columns[layer].firstNode, columns[layer].nodeCount);
}

const DiagramLayout::Node* DiagramLayout::nodeOf(NeuronId id) const
{
    const auto found = std::ranges::find(nodes, id, &Node::id);
    return found == nodes.end() ? nullptr : &*found;
}

const DiagramLayout::Node* DiagramLayout::nodeAt(QPointF point) const
{
    const auto found = std::ranges::find_if(nodes, [&](const Node& node) {
        return columns[node.id.layer].form == Column::Form::Cells
                   ? node.rect().contains(point)
                   : length(node.centre - point) <= node.radius;
    });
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
        if (wire.isLeftOut)
            continue;
        if (wire.isLabelled && wire.label.contains(point))
            return &wire;
        if (const double distance = distanceToLine(wire.line, point); distance < least)
            std::tie(nearest, least) = std::pair(&wire, distance);
    }
    return nearest;
}

const DiagramLayout::Bundle* DiagramLayout::bundleOf(int link) const
{
    const auto found = std::ranges::find(bundles, link, &Bundle::link);
    return found == bundles.end() ? nullptr : &*found;
}

const DiagramLayout::Bundle* DiagramLayout::bundleAt(QPointF point) const
{
    const auto found =
        std::ranges::find_if(bundles, [&](const Bundle& bundle) { return bundle.picture.contains(point); });
    return found == bundles.end() ? nullptr : &*found;
}

QRectF DiagramLayout::frameOf(int layer) const
{
    const Column& column = columns[layer];
    const double above = isByHand && column.nodeCount == 1 ? 0 : column.above;
    return column.bounds.adjusted(-13, -std::max(13.0, above + 3), 13,
                                  hasReadings() && column.form == Column::Form::Stack ? lineHeight() + 3
                                                                                      : 13);
}

QRectF DiagramLayout::frameOf(const Node& node) const
{
    return node.rect().adjusted(-13, -13, 13, 13);
}

bool DiagramLayout::movesOneByOne(int layer) const
{
    const Column& column = columns[layer];
    return (column.form == Column::Form::Stack && !column.fold) || column.form == Column::Form::Ring;
}

QTransform fitting(const QRectF& bounds, const QRectF& rect, double largestScale)
{
    if (bounds.isEmpty())
        return QTransform::fromTranslate(rect.center().x(), rect.center().y())
            .scale(largestScale, largestScale);
    const double scale = std::max(
        0.01, std::min({rect.width() / bounds.width(), rect.height() / bounds.height(), largestScale}));
    return QTransform::fromTranslate(rect.center().x(), rect.center().y())
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

QRectF centredAt(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

std::pair<QPointF, Qt::Alignment> anchorIn(const QRectF& room, QPointF side)
{
    if (side.x() == 0)
        return {room.center(), Qt::AlignCenter};
    return {{side.x() > 0 ? room.left() : room.right(), room.center().y()},
            side.x() > 0 ? Qt::AlignLeft : Qt::AlignRight};
}

bool showsNames(const DiagramLayout& layout, const Network& network, int layer)
{
    return network.layers[layer].size == 1 || !network.layers[layer].neurons.empty() ||
           layout.columns[layer].isScattered;
}

QString columnTitle(const Network& network, const DiagramLayout::Column& column)
{
    const Layer& layer = network.layers[column.layer];
    const Index across = column.grid.columns;
    return layerLabel(layer) + (across <= 0 ? QString()
                                : layer.size % across == 0
                                    ? QString("  %1 × %2").arg(layer.size / across).arg(across)
                                    : QString("  %1").arg(layer.size));
}

} // namespace nc
