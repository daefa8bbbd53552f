#include "ui/diagram/column_placing.h"

#include "core/network/topology_name.h"
#include "ui/diagram/delay_loop.h"
#include "ui/diagram/hand_placing.h"
#include "ui/diagram/neurons.h"
#include "ui/diagram/wire_routing.h"
#include "ui/text/typesetter.h"

#include <numbers>

namespace nc {

namespace {
using LayerForm = DiagramLayout::Column::Form;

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

void chooseForm(DiagramLayout::Column& column, const Network& network, const View& view, Index pixels,
                Index imageColumns)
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
    } else if (imageColumns > 0 && layer.size == pixels && layer.size > DiagramLayout::mostStacked) {
        column.grid = {Lattice::Shape::Rectangular, imageColumns};
        column.form = LayerForm::Cells;
    } else if (own && layer.size > mostNeuronsInRing) {
        column.grid = {Lattice::Shape::Rectangular, static_cast<Index>(std::ceil(std::sqrt(layer.size)))};
        column.form = LayerForm::Cells;
    } else if (own && standsAlone && layer.size >= 3 && !layer.lattice &&
               !wasPlacedInLine(view.diagram, layer)) {
        column.form = LayerForm::Ring;
    } else if (own) {
        column.reach = layer.size == 1 ? 26 : 60 + 14 * static_cast<double>(std::min<Index>(layer.size, 5));
    }
}

double radiusInStack(const DiagramLayout& layout, const Layer& layer, bool hasThresholds)
{
    const bool holdsThreshold = hasThresholds && layer.hasBias();
    if (!layout.isLive())
        return layer.isInput() ? DiagramLayout::sourceRadius : holdsThreshold ? 24 : 19;
    if (!layout.hasReadings())
        return 24;
    return layer.isInput()   ? std::max(24.0, 1.65 * layout.type())
           : holdsThreshold  ? 33
           : layer.size == 1 ? 30
                             : 27;
}

double titleRoomOf(const DiagramLayout& layout)
{
    return layout.lineHeight() + 10;
}

/// Adds a layer's nodes, wherever they fall.
void addNodes(DiagramLayout& layout, DiagramLayout::Column& column, const Layer& layer, double pitch,
              bool hasThresholds)
{
    column.firstNode = layout.nodes.size();
    const auto add = [&](Index neuron, QPointF centre, double radius) {
        column.bounds |=
            layout.nodes.emplace_back(DiagramLayout::Node{{column.layer, neuron}, centre, radius}).rect();
        ++column.nodeCount;
    };
    const auto size = static_cast<double>(layer.size);
    if (column.form == LayerForm::Stack) {
        const double radius = radiusInStack(layout, layer, hasThresholds);
        QPointF centre;
        for (const Index neuron : stackedNeurons(layer.size, layout.fit.mostStacked)) {
            if (neuron < 0)
                column.fold = centre;
            else
                add(neuron, centre, radius);
            centre.ry() += pitch;
        }
    } else if (column.form == LayerForm::Ring) {
        const double radius = layout.hasReadings() ? std::max(23.0, 1.65 * layout.type())
                              : layout.isLive()    ? 23
                                                   : 19;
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

/// The layers at one depth, from the top.
struct Rank {
    std::vector<int> layers;
    std::vector<int> biased; ///< The layers of the next rank, whose +1 stands at the foot of this one.
};

std::vector<Rank> ranksOf(const DiagramLayout& layout, const Network& network, const DiagramLook& look)
{
    const std::vector<int> depths = layerDepths(network);
    std::vector<Rank> ranks(std::ranges::max(depths) + 1);
    for (int i = 0; i < network.layerCount(); ++i)
        ranks[depths[i]].layers.push_back(i);
    std::ranges::stable_partition(ranks[0].layers,
                                  [&](int layer) { return isDelayedCopy(network.layers[layer]); });
    const auto isStack = [&](int layer) { return layout.columns[layer].form == LayerForm::Stack; };
    // Among several neurons the wires from a shared +1 would cross all the others.
    const bool isLoneNeuron =
        network.outputSize() == 1 && network.layerCount() - std::ssize(network.inputLayers()) == 1;
    const bool areShared = look.bias == DiagramLook::Bias::Shared ||
                           (look.bias == DiagramLook::Bias::Automatic && isLoneNeuron &&
                            (look.neurons.empty() || !look.biasUnits.empty()));
    for (int i = 0; i < network.layerCount() && areShared; ++i) {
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
    if (layout.fit.detail != DiagramLayout::Detail::Weights && !layout.isLive())
        return 8 * layout.type();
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

void addTitlesAndMargins(DiagramLayout& layout, const Network& network)
{
    const std::vector<int> outputs = network.outputLayers();
    const bool isDeep = network.layerCount() - std::ssize(network.inputLayers()) > 1;
    const double type = layout.type();
    for (DiagramLayout::Column& column : layout.columns) {
        const Layer& layer = network.layers[column.layer];
        const bool isStack = column.form == LayerForm::Stack;
        const bool isOutput = std::ranges::count(outputs, column.layer) > 0;
        double name = 0;
        for (const DiagramLayout::Node& node :
             layout.nodesOf(column.layer).last(layer.neurons.empty() ? 1 : column.nodeCount))
            name = std::max(name, nameWithin(network, node.id, type).size().width());
        QRectF room =
            column.bounds.adjusted(-8 - column.reach, -4 - column.above, 8 + std::min(column.reach, 36.0), 4);
        if (column.form == LayerForm::Ring) {
            const double names = layer.neurons.empty() ? 0 : name;
            room.adjust(-names, -column.reach - std::min(names, layout.lineHeight()), names,
                        column.reach + std::min(names, layout.lineHeight()));
        } else if (isStack) {
            const bool hasValue = layout.isLive() && !layout.fit.isNarrow;
            room.adjust(layer.isInput() ? -name - 4 : 0, column.reach > 0 && column.above < 20 ? -20 : 0,
                        isOutput ? DiagramLayout::arrowLength + column.lead + name +
                                       (hasValue ? 1.4 * type + layout.numberWidth() : 0)
                                 : 0,
                        !layer.isInput() && (layout.hasReadings() ||
                                             (!isOutput && showsNames(layout, network, column.layer)))
                            ? layout.lineHeight()
                            : 0);
        }
        if (isStack && !layer.isInput() && layout.hasReadings())
            room |= centredAt(column.bounds.center(), {layout.readingWidth() + type, 1});
        // A neuron that stands by itself has its name under it and its function in it.
        if (layout.isLive() &&
            (!isStack || (!layer.isInput() && isDeep && layer.size > 1 && !column.isScattered))) {
            column.title = QPointF(column.bounds.center().x(), room.top());
            const double width = Typeset(columnTitle(network, column), {type}).size().width() +
                                 (layer.isInput() ? 0 : 2.2 * type);
            room |= centredAt(*column.title - QPointF(0, layout.lineHeight() / 2),
                              {std::min(width, 13 * type), layout.lineHeight()});
        }
        layout.bounds |= room;
        if (column.bias)
            layout.bounds |= centredAt(*column.bias, {layout.biasSize(), layout.biasSize()})
                                 .adjusted(-12 - 1.4 * type, -10, 4, 10);
    }
}
} // namespace

void placeColumns(DiagramLayout& layout, const Network& network, const View& view, Index pixels,
                  Index imageColumns)
{
    if (!view.diagram.neurons.empty()) // Folding would hide what was placed.
        layout.fit.mostStacked = DiagramLayout::mostStacked;
    for (DiagramLayout::Column& column : layout.columns)
        chooseForm(column, network, view, pixels, imageColumns);
    const bool hasThresholds = view.diagram.bias == DiagramLook::Bias::Threshold;
    const std::vector<Rank> ranks = ranksOf(layout, network, view.diagram);
    std::size_t tallest = 2;
    double steepest = 0; // The most rows that a wire climbs between two ranks.
    std::size_t rowsBefore = 0;
    double pitch = 0;
    for (const Rank& rank : ranks) {
        std::size_t rows = rank.biased.empty() ? 0 : 1;
        for (const int i : rank.layers) {
            const Layer& layer = network.layers[i];
            if (layout.columns[i].form != LayerForm::Stack)
                continue;
            const auto feedsIt = [i](const Rank& other) { return std::ranges::count(other.biased, i) > 0; };
            if (layer.hasBias() && !hasThresholds && std::ranges::none_of(ranks, feedsIt))
                layout.columns[i].above = layout.fit.detail == DiagramLayout::Detail::Weights
                                              ? layout.stubLength() + layout.lineHeight()
                                              : 2;
            rows += stackedNeurons(layer.size, layout.fit.mostStacked).size();
            const double under = layout.hasReadings() && !layer.isInput()          ? layout.lineHeight()
                                 : !layout.isLive() && layout.columns[i].reach > 0 ? 34 // For its loop.
                                                                                   : 0;
            if (layer.size > 1 || rank.layers.size() > 1 || !rank.biased.empty())
                pitch =
                    std::max({pitch, layout.isLive() ? layout.lineHeight() + 4 : 2.2 * layout.lineHeight(),
                              2 * radiusInStack(layout, layer, hasThresholds) + layout.columns[i].above +
                                  under + (layout.hasReadings() ? 10 : 5)});
        }
        tallest = std::max(tallest, rows);
        if (const std::size_t before = std::exchange(rowsBefore, rows); before > 0 && rows > 0)
            steepest = std::max(steepest, static_cast<double>(before + rows - 2) / 2);
    }
    if (layout.fit.detail == DiagramLayout::Detail::Weights)
        pitch = std::max(pitch, (hasCrossingWires(network) ? 3.7 : 2.7) * layout.lineHeight());
    // Steep wires would run through what is written over and under the neurons.
    const double gapPerPitch =
        layout.hasReadings() ? steepest * (layout.fit.detail == DiagramLayout::Detail::Weights ? 1.7 : 1.25)
                             : 0;
    const double least = std::max(leastGap(layout, network), gapPerPitch * pitch);
    const double gap =
        std::min(least + layout.fit.slack.width() / std::max(1.0, static_cast<double>(ranks.size()) - 1),
                 std::max((layout.isLive() || (layout.fit.detail == DiagramLayout::Detail::Weights &&
                                               hasCrossingWires(network))
                               ? 24
                               : 14) *
                              layout.type(),
                          least));
    pitch = std::min({pitch + layout.fit.slack.height() / static_cast<double>(tallest - 1),
                      std::max(1.5 * pitch, layout.isLive() ? 130.0 : 0.0),
                      gapPerPitch > 0 ? gap / gapPerPitch : infinity});
    for (DiagramLayout::Column& column : layout.columns)
        addNodes(layout, column, network.layers[column.layer], pitch, hasThresholds);
    placeRanks(layout, network, ranks, pitch, gap);
    for (const Rank& rank : ranks) {
        for (const int layer : rank.biased)
            layout.columns[layer].bias = layout.nodesOf(rank.layers.back()).back().centre + QPointF(0, pitch);
    }
    placeByHand(layout, network, view);
    addTitlesAndMargins(layout, network);
}

} // namespace nc
