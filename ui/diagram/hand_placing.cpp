#include "ui/diagram/hand_placing.h"

#include "ui/plot/geometry.h"
#include "ui/text/typesetter.h"

namespace nc {

namespace {
QPointF pointOf(Point place)
{
    return {place.x, place.y};
}

/// A neuron that was added since goes under the one before it.
void placeNeurons(DiagramLayout& layout, DiagramLayout::Column& column, const Layer& layer,
                  const DiagramLook& look)
{
    const auto pinned = [&](Index neuron) { return look.neurons.find({layer.name, neuron}); };
    if (!layout.movesOneByOne(column.layer) || pinned(0) == look.neurons.end())
        return;
    const auto nodes = std::span(layout.nodes).subspan(column.firstNode, column.nodeCount);
    column.bounds = {};
    for (Index i = 0; i < layer.size; ++i) {
        const double pitch =
            i > 1 ? std::clamp(nodes[i - 1].centre.y() - nodes[i - 2].centre.y(), 70.0, 160.0) : 110;
        nodes[i].centre = pinned(i) != look.neurons.end()
                              ? pointOf(pinned(i)->second)
                              : clearOfNeurons(layout, nodes[i - 1].centre + QPointF(0, pitch),
                                               nodes[i].radius + 10, [&](NeuronId other) {
                                                   return other.layer == column.layer && other.index >= i;
                                               });
        column.bounds |= nodes[i].rect();
        column.isScattered = column.isScattered || (column.form == DiagramLayout::Column::Form::Stack &&
                                                    std::abs(nodes[i].centre.x() - nodes[0].centre.x()) > 1);
    }
}

void placeBiasUnits(DiagramLayout& layout, const Network& network, const DiagramLook& look)
{
    std::optional<QPointF> common;
    if (!look.biasUnits.empty())
        common = pointOf(look.biasUnits.begin()->second);
    for (DiagramLayout::Column& column : layout.columns) {
        if (!column.bias)
            continue;
        const auto found = look.biasUnits.find(network.layers[column.layer].name);
        const DiagramLayout::Column& first = layout.columns.front();
        const QPointF wanted =
            found != look.biasUnits.end()
                ? pointOf(found->second)
                : common.value_or(QPointF(first.bounds.center().x(), first.bounds.bottom() + 80));
        column.bias = clearOfNeurons(layout, wanted, layout.biasSize());
        common = common.value_or(wanted);
    }
}
} // namespace

void moveColumn(DiagramLayout& layout, DiagramLayout::Column& column, QPointF centre)
{
    const QPointF shift = centre - column.bounds.center();
    column.bounds.translate(shift);
    if (column.fold)
        *column.fold += shift;
    for (std::size_t i = 0; i < column.nodeCount; ++i)
        layout.nodes[column.firstNode + i].centre += shift;
}

void placeByHand(DiagramLayout& layout, const Network& network, const View& view)
{
    if (!layout.isByHand)
        return;
    const double margin = layout.lineHeight() + 10;
    std::vector<int> others;
    for (DiagramLayout::Column& column : layout.columns) {
        if (const auto found = view.positions.find(network.layers[column.layer].name);
            found != view.positions.end())
            moveColumn(layout, column, pointOf(found->second));
        else
            others.push_back(column.layer);
    }
    std::vector<QRectF> taken;
    for (DiagramLayout::Column& column : layout.columns) {
        placeNeurons(layout, column, network.layers[column.layer], view.diagram);
        if (std::ranges::count(others, column.layer) == 0)
            taken.push_back(column.bounds.adjusted(-40, -margin, 40, margin));
    }
    for (const int layer : others) {
        DiagramLayout::Column& column = layout.columns[layer];
        while (std::ranges::any_of(taken, [&](const QRectF& rect) { return rect.intersects(column.bounds); }))
            moveColumn(layout, column, column.bounds.center() - QPointF(0, 30));
        taken.push_back(column.bounds.adjusted(-40, -margin, 40, margin));
    }
    placeBiasUnits(layout, network, view.diagram);
}

void placeAnnotations(DiagramLayout& layout, const DiagramLook& look)
{
    for (const auto& [at, text, tip] : look.annotations) {
        if (tip) {
            layout.art.addArrow(QPolygonF({pointOf(at), pointOf(*tip)}));
            layout.annotations.emplace_back();
        } else {
            const LineArt::Text& written =
                layout.art.texts.emplace_back(LineArt::Text{QString::fromStdString(text), pointOf(at)});
            layout.annotations.push_back(Typeset(written.markup, {layout.type()}).rectAt(written.at));
        }
    }
}

bool wasPlacedInLine(const DiagramLook& look, const Layer& layer)
{
    const auto first = look.neurons.find({layer.name, 0});
    const auto second = look.neurons.find({layer.name, 1});
    return first != look.neurons.end() && second != look.neurons.end() && first->second.x == second->second.x;
}

void pinAll(View& view, const Network& network, const DiagramLayout& layout)
{
    for (const DiagramLayout::Column& column : layout.columns) {
        const std::string& name = network.layers[column.layer].name;
        view.positions[name] = keptPlace(column.bounds.center());
        if (column.bias)
            view.diagram.biasUnits[name] = keptPlace(*column.bias);
        for (const DiagramLayout::Node& node : layout.nodesOf(column.layer)) {
            if (layout.movesOneByOne(column.layer))
                view.diagram.neurons[{name, node.id.index}] = keptPlace(node.centre);
        }
    }
}

Point keptPlace(QPointF point)
{
    const auto tidy = [](double value) { return std::clamp(std::round(value), -1e5, 1e5) + 0.0; };
    return {tidy(point.x()), tidy(point.y())};
}

QPointF clearOfNeurons(const DiagramLayout& layout, QPointF wanted, double distance,
                       const std::function<bool(NeuronId)>& moves)
{
    const auto isClear = [&](QPointF point) {
        return std::ranges::all_of(layout.nodes, [&](const DiagramLayout::Node& node) {
            return length(node.centre - point) >= node.radius + distance || (moves && moves(node.id));
        });
    };
    // In widening rings, from straight below.
    for (int ring = 0; ring < 100; ++ring) {
        for (const QPointF point : arc(wanted, 8.0 * ring, 1.5708, 7.854)) {
            if (isClear(point))
                return point;
        }
    }
    return wanted;
}

} // namespace nc
