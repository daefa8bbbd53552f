#include "ui/diagram/diagram_layout.h"

#include "core/base/numbers.h"
#include "core/network/topology_name.h"
#include "ui/diagram/label_placing.h"
#include "ui/diagram/neurons.h"
#include "ui/diagram/wire_routing.h"
#include "ui/plot/geometry.h"
#include "ui/text/typesetter.h"

#include <numbers>

namespace nc {

namespace {
using LayerForm = DiagramLayout::Column::Form;

constexpr Index mostNeuronsStacked = 8;
constexpr Index mostNeuronsInRing = 10;
constexpr Index mostNeuronsInLattice = 49;

/// The neurons of a stack that are drawn, with −1 for an ellipsis.
std::vector<Index> stackedNeurons(Index size, Index most)
{
    if (size > most && most >= 6)
        return {0, 1, 2, -1, size - 2, size - 1};
    if (size > most)
        return most >= 4 ? std::vector<Index>{0, 1, -1, size - 1} : std::vector<Index>{0, -1, size - 1};
    std::vector<Index> all(size);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void chooseForm(DiagramLayout::Column& column, const Network& network, Index pixels, Index imageColumns)
{
    const Layer& layer = network.layers[column.layer];
    const Link* own = nullptr;
    bool standsAlone = true; // It feeds no other layer, and whatever feeds it feeds all of it alike.
    for (const Link& link : network.links) {
        if (link.from == column.layer && link.to == column.layer)
            own = &link;
        else if (link.from == column.layer || (link.to == column.layer && (link.once || !link.isFull())))
            standsAlone = false;
    }
    if (layer.lattice && layer.lattice->shape != Lattice::Shape::Chain) {
        column.grid = *layer.lattice;
        const bool showsWires =
            own && layer.size <= mostNeuronsInLattice && own->wireCount() <= 13 * layer.size;
        column.form = showsWires ? LayerForm::Lattice : LayerForm::Cells;
    } else if (imageColumns > 0 && layer.size == pixels && layer.size > mostNeuronsStacked) {
        column.grid = {Lattice::Shape::Rectangular, imageColumns};
        column.form = LayerForm::Cells;
    } else if (own && layer.size > mostNeuronsInRing) {
        column.grid = {Lattice::Shape::Rectangular, static_cast<Index>(std::ceil(std::sqrt(layer.size)))};
        column.form = LayerForm::Cells;
    } else if (own && standsAlone && layer.size >= 3 && !layer.lattice) {
        column.form = LayerForm::Ring;
    } else if (own) {
        column.reach = layer.size == 1 ? 26 : 60 + 14 * static_cast<double>(std::min<Index>(layer.size, 5));
    }
}

double radiusInStack(const DiagramLayout& layout, const Layer& layer)
{
    if (!layout.hasReadings())
        return 24;
    return layer.isInput() ? std::max(24.0, 1.65 * layout.type()) : layer.size == 1 ? 32 : 27;
}

double titleRoomOf(const DiagramLayout& layout)
{
    return layout.lineHeight() + 10;
}

/// Adds a layer's nodes, wherever they fall.
void addNodes(DiagramLayout& layout, DiagramLayout::Column& column, const Layer& layer, double pitch)
{
    column.firstNode = layout.nodes.size();
    const auto add = [&](Index neuron, QPointF centre, double radius) {
        column.bounds |=
            layout.nodes.emplace_back(DiagramLayout::Node{{column.layer, neuron}, centre, radius}).rect();
        ++column.nodeCount;
    };
    const auto size = static_cast<double>(layer.size);
    if (column.form == LayerForm::Stack) {
        const double radius = radiusInStack(layout, layer);
        QPointF centre;
        for (const Index neuron : stackedNeurons(layer.size, layout.fit.mostStacked)) {
            if (neuron < 0)
                column.fold = centre;
            else
                add(neuron, centre, radius);
            centre.ry() += pitch;
        }
    } else if (column.form == LayerForm::Ring) {
        const double radius = layout.hasReadings() ? std::max(23.0, 1.65 * layout.type()) : 23;
        for (Index i = 0; i < layer.size; ++i) {
            const double angle = 2 * std::numbers::pi * (static_cast<double>(i) - 0.5) / size;
            add(i, QPointF(std::sin(angle), -std::cos(angle)) * (2.7 + 0.42 * size) * radius, radius);
        }
        column.reach = 1.1 * radius;
    } else {
        const auto across = static_cast<double>(std::min(column.grid.columns, layer.size));
        const double side = std::max(across, std::ceil(size / across));
        const double step = column.form == LayerForm::Lattice ? 72 : std::min(44.0, 230 / side);
        for (Index i = 0; i < layer.size; ++i) {
            const Point place = column.grid.position(i);
            add(i, QPointF(place.x, place.y) * step, column.form == LayerForm::Lattice ? 18 : step / 2);
        }
    }
}

void moveColumn(DiagramLayout& layout, DiagramLayout::Column& column, QPointF centre)
{
    const QPointF shift = centre - column.bounds.center();
    column.bounds.translate(shift);
    if (column.fold)
        *column.fold += shift;
    for (std::size_t i = 0; i < column.nodeCount; ++i)
        layout.nodes[column.firstNode + i].centre += shift;
}

/// The layers at one depth, from the top.
struct Rank {
    std::vector<int> layers;
    std::vector<int> biased; ///< The layers of the next rank, whose +1 stands at the foot of this one.
};

std::vector<Rank> ranksOf(const DiagramLayout& layout, const Network& network)
{
    const std::vector<int> depths = layerDepths(network);
    std::vector<Rank> ranks(std::ranges::max(depths) + 1);
    for (int i = 0; i < network.layerCount(); ++i)
        ranks[depths[i]].layers.push_back(i);
    const auto isStack = [&](int layer) { return layout.columns[layer].form == LayerForm::Stack; };
    // Among several neurons the wires from a shared +1 would cross all the others.
    const bool isLoneNeuron =
        network.outputSize() == 1 && network.layerCount() - std::ssize(network.inputLayers()) == 1;
    for (int i = 0; i < network.layerCount() && isLoneNeuron; ++i) {
        const auto arrivesBundled = [&](const Link& link) { return link.to == i && isBundled(layout, link); };
        if (!network.layers[i].hasBias() || depths[i] == 0 || !isStack(i) ||
            std::ranges::any_of(network.links, arrivesBundled))
            continue;
        if (Rank& before = ranks[depths[i] - 1]; !before.layers.empty() && isStack(before.layers.back()))
            before.biased.push_back(i);
    }
    return ranks;
}

bool hasCrossingWires(const Network& network)
{
    return std::ranges::any_of(
        network.links, [](const Link& link) { return link.weights.rows() > 1 && link.weights.cols() > 1; });
}

/// From centre to centre, with room for what is written between.
double leastGap(const DiagramLayout& layout, const Network& network)
{
    const auto isBundle = [&](const Link& link) { return link.from != link.to && isBundled(layout, link); };
    if (std::ranges::any_of(network.links, isBundle))
        return 90 + std::max(114.0, layout.fit.isNarrow ? 0 : 5.5 * layout.type());
    if (layout.fit.detail != DiagramLayout::Detail::Weights)
        return std::max(110.0, layout.hasReadings() ? layout.readingWidth() + 45 : 4 * layout.type());
    return 70 + layout.labelSize().width() * (hasCrossingWires(network) ? 2.5 : 1.6);
}

void placeRanks(DiagramLayout& layout, const Network& network, const std::vector<Rank>& ranks, double pitch,
                double gap)
{
    const double titleRoom = titleRoomOf(layout);
    std::vector<QSizeF> sizes; // Beyond what a single neuron takes.
    for (const Rank& rank : ranks) {
        QSizeF& size = sizes.emplace_back(0, rank.biased.empty() ? 0 : pitch);
        for (const int layer : rank.layers) {
            const DiagramLayout::Column& column = layout.columns[layer];
            size.setWidth(
                std::max(size.width(), column.bounds.width() +
                                           (column.form == LayerForm::Stack ? 1 : 2) * column.reach - 64));
            size.rheight() +=
                column.bounds.height() - 2 * layout.nodes[column.firstNode].radius +
                (layer == rank.layers.front() ? 0
                                              : pitch + (network.layers[layer].isInput() ? 0 : titleRoom));
        }
    }
    double x = 0;
    for (std::size_t depth = 0; depth < ranks.size(); ++depth) {
        x += depth == 0 ? 0 : gap + (sizes[depth - 1].width() + sizes[depth].width()) / 2;
        double y = -sizes[depth].height() / 2;
        for (const int layer : ranks[depth].layers) {
            DiagramLayout::Column& column = layout.columns[layer];
            const double span = column.bounds.height() - 2 * layout.nodes[column.firstNode].radius;
            moveColumn(layout, column, {x, y + span / 2});
            y += span + pitch + (network.layers[layer].isInput() ? 0 : titleRoom);
        }
    }
}

/// Layers go where the user put them, and the others step aside.
void placeByHand(DiagramLayout& layout, const Network& network, const View& view)
{
    const double titleRoom = titleRoomOf(layout);
    std::vector<QRectF> taken;
    std::vector<int> others;
    for (DiagramLayout::Column& column : layout.columns) {
        const auto found = view.positions.find(network.layers[column.layer].name);
        if (found == view.positions.end()) {
            others.push_back(column.layer);
            continue;
        }
        moveColumn(layout, column, {found->second.x, found->second.y});
        taken.push_back(column.bounds.adjusted(-40, -titleRoom, 40, titleRoom));
    }
    for (const int layer : taken.empty() ? std::vector<int>() : others) {
        DiagramLayout::Column& column = layout.columns[layer];
        while (std::ranges::any_of(taken, [&](const QRectF& rect) { return rect.intersects(column.bounds); }))
            moveColumn(layout, column, column.bounds.center() - QPointF(0, 30));
        taken.push_back(column.bounds.adjusted(-40, -titleRoom, 40, titleRoom));
    }
}

void addTitlesAndMargins(DiagramLayout& layout, const Network& network)
{
    const std::vector<int> outputs = network.outputLayers();
    const bool isDeep = network.layerCount() - std::ssize(network.inputLayers()) > 1;
    for (DiagramLayout::Column& column : layout.columns) {
        const bool isInput = network.layers[column.layer].isInput();
        const bool isStack = column.form == LayerForm::Stack;
        const bool isOutput = std::ranges::count(outputs, column.layer) > 0;
        const double type = layout.type();
        const double name = elided(neuronLabel(network, layout.nodesOf(column.layer).back().id), {type},
                                   DiagramLayout::longestName * type)
                                .size()
                                .width();
        QRectF room =
            column.bounds.adjusted(-8 - column.reach, -4 - column.above, 8 + std::min(column.reach, 36.0), 4);
        if (column.form == LayerForm::Ring) {
            room.adjust(0, -column.reach, 0, column.reach);
        } else if (isStack) {
            room.adjust(isInput ? -name - 4 : 0, column.reach > 0 && column.above < 20 ? -20 : 0,
                        isOutput ? DiagramLayout::arrowLength + name +
                                       (layout.fit.isNarrow ? 0 : 1.4 * type + layout.numberWidth())
                                 : 0,
                        layout.hasReadings() && !isInput ? layout.lineHeight() : 0);
        }
        if (isStack && !isInput && layout.hasReadings())
            room |= centredAt(column.bounds.center(), {layout.readingWidth() + type, 1});
        if (!isStack || (!isInput && isDeep)) {
            column.title = QPointF(column.bounds.center().x(), room.top());
            const double width =
                Typeset(columnTitle(network, column), {type}).size().width() + (isInput ? 0 : 2.2 * type);
            room |= centredAt(*column.title - QPointF(0, layout.lineHeight() / 2),
                              {std::min(width, 13 * type), layout.lineHeight()});
        }
        layout.bounds |= room;
        if (column.bias)
            layout.bounds |= centredAt(*column.bias, {layout.biasSize(), layout.biasSize()})
                                 .adjusted(-8 - 1.4 * type, -4, 4, 4);
    }
}
} // namespace

DiagramLayout::DiagramLayout(const Network& network, Fit fit, const View& view, Index pixels,
                             Index imageColumns)
    : fit(fit), columns(network.layers.size())
{
    if (columns.empty())
        return;
    for (int i = 0; i < network.layerCount(); ++i) {
        columns[i].layer = i;
        chooseForm(columns[i], network, pixels, imageColumns);
    }
    const std::vector<Rank> ranks = ranksOf(*this, network);
    std::size_t tallest = 2;
    double steepest = 0; // The most rows that a wire climbs between two ranks.
    std::size_t rowsBefore = 0;
    double pitch = 0;
    for (const Rank& rank : ranks) {
        std::size_t rows = rank.biased.empty() ? 0 : 1;
        for (const int i : rank.layers) {
            const Layer& layer = network.layers[i];
            if (columns[i].form != LayerForm::Stack)
                continue;
            const auto feedsIt = [i](const Rank& other) { return std::ranges::count(other.biased, i) > 0; };
            if (layer.hasBias() && std::ranges::none_of(ranks, feedsIt))
                columns[i].above = fit.detail == Detail::Weights ? stubLength + lineHeight() : 2;
            rows += stackedNeurons(layer.size, fit.mostStacked).size();
            const double under = hasReadings() && !layer.isInput() ? lineHeight() : 0;
            if (layer.size > 1 || rank.layers.size() > 1 || !rank.biased.empty())
                pitch = std::max(
                    {pitch, lineHeight() + 4,
                     2 * radiusInStack(*this, layer) + columns[i].above + under + (hasReadings() ? 10 : 5)});
        }
        tallest = std::max(tallest, rows);
        if (const std::size_t before = std::exchange(rowsBefore, rows); before > 0 && rows > 0)
            steepest = std::max(steepest, static_cast<double>(before + rows - 2) / 2);
    }
    if (fit.detail == Detail::Weights)
        pitch = std::max(pitch, (hasCrossingWires(network) ? 3.7 : 2.7) * lineHeight());
    // Steep wires would run through what is written over and under the neurons.
    const double gapPerPitch = hasReadings() ? steepest * (fit.detail == Detail::Weights ? 1.7 : 1.25) : 0;
    const double least = std::max(leastGap(*this, network), gapPerPitch * pitch);
    const double gap =
        std::min(least + fit.slack.width() / std::max(1.0, static_cast<double>(ranks.size()) - 1),
                 std::max(24 * type(), least));
    pitch = std::min({pitch + fit.slack.height() / static_cast<double>(tallest - 1),
                      std::max(1.5 * pitch, 130.0), gapPerPitch > 0 ? gap / gapPerPitch : infinity});
    for (Column& column : columns)
        addNodes(*this, column, network.layers[column.layer], pitch);
    placeRanks(*this, network, ranks, pitch, gap);
    placeByHand(*this, network, view);
    for (const Rank& rank : ranks) {
        for (const int layer : rank.biased)
            columns[layer].bias = nodesOf(rank.layers.back()).back().centre + QPointF(0, pitch);
    }
    addTitlesAndMargins(*this, network);
    routeWires(*this, network);
    placeLabels(*this, network);
}

DiagramLayout::DiagramLayout(const Scene& scene, Fit fit)
    : DiagramLayout(scene.network(), fit, scene.view, scene.data().x().cols(),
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
        return columns[node.id.layer].form == LayerForm::Cells ? node.rect().contains(point)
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
        if (wire.isLabelled && wire.label.contains(point))
            return &wire;
        for (qsizetype i = 1; i < wire.line.size(); ++i) {
            const double distance = length(nearestOnSegment({wire.line[i - 1], wire.line[i]}, point) - point);
            if (distance < least)
                std::tie(nearest, least) = std::pair(&wire, distance);
        }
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
    return column.bounds.adjusted(-13, -std::max(10.0, column.above + 3), 13,
                                  hasReadings() && column.form == LayerForm::Stack ? lineHeight() + 3 : 10);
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

QRectF centredAt(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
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
