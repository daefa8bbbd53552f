#include "ui/diagram/textbook.h"

#include "core/learning/symbols.h"
#include "core/network/topology_name.h"
#include "ui/diagram/attachments.h"
#include "ui/diagram/label_placing.h"
#include "ui/diagram/neurons.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
using BookForm = DiagramLayout::Column::Form;
using BookShape = LineArt::Shape::Kind;

QString weightMarkup(const Network& network, WeightId weight)
{
    return '$' + markup(explain::weightSymbol(network, weight)) + '$';
}

QString shapeName(NeuronId neuron)
{
    return QString("n%1-%2").arg(neuron.layer + 1).arg(neuron.index + 1);
}

bool isDashed(const DiagramLayout::Wire& wire, const Network& network, const DiagramLayout& layout)
{
    // With `lead`, the delays are drawn on the way round.
    return !wire.id.isBias() && network.links[wire.id.link].delayed && !wire.delay &&
           layout.columns[wire.id.neuron.layer].lead == 0;
}

Message roleOf(const DiagramLayout& layout, const Network& network, int layer)
{
    const Layer& own = network.layers[layer];
    if (own.lattice && layout.columns[layer].form != BookForm::Stack)
        return Message::tr("Lattice of %n neuron(s)", nullptr, own.size);
    if (own.isInput())
        return Message::tr("Input layer");
    return network.isOutput(layer) ? Message::tr("Output layer") : Message::tr("Hidden layer");
}

void addNeuron(LineArt& art, const DiagramLayout& layout, const Network& network,
               const DiagramLayout::Node& node)
{
    const DiagramLayout::Column& column = layout.columns[node.id.layer];
    const QString name = neuronLabel(network, node.id);
    const auto write = [&](const QRectF& room, QPointF side) {
        const auto [at, alignment] = anchorIn(room, side);
        art.texts.push_back({name, at, alignment});
    };
    const bool isInput = network.layers[node.id.layer].isInput();
    LineArt::Shape shape{isInput ? BookShape::Source : BookShape::Circle,
                         column.form == BookForm::Cells ? centredAt(node.centre, node.rect().size() * 0.66)
                                                        : node.rect(),
                         {},
                         shapeName(node.id)};
    if (column.form == BookForm::Stack && (isInput || network.isOutput(node.id.layer))) {
        write(nameRoom(layout, network, node), node.nameSide);
        if (const QLineF arrow = outputArrow(layout, node); !isInput)
            art.addArrow(QPolygonF({arrow.p1(), arrow.p2()}));
        if (!isInput && network.layerCount() - std::ssize(network.inputLayers()) == 1 &&
            column.nodeCount == 1 && holdsItsName(layout, network, node))
            shape.text = "$f$";
    } else if (column.form != BookForm::Cells && holdsItsName(layout, network, node)) {
        // Books leave the neurons of a large layer blank.
        if (layout.fit.detail == DiagramLayout::Detail::Weights || column.form != BookForm::Stack ||
            showsNames(layout, network, node.id.layer))
            shape.text = name;
    } else if (const QRectF room = readingRoom(layout, network, node); !room.isNull()) {
        write(room, node.readingSide);
    }
    art.shapes.push_back(std::move(shape));
}

/// A label that is shorter than its room moves up to its wire.
QPointF closeTo(const DiagramLayout::Wire& wire, QSizeF size)
{
    const QPointF centre = wire.label.center();
    QPointF foot = wire.line.first();
    for (qsizetype i = 1; i < wire.line.size(); ++i) {
        const QPointF nearest = nearestOnSegment({wire.line[i - 1], wire.line[i]}, centre);
        foot = length(nearest - centre) < length(foot - centre) ? nearest : foot;
    }
    return foot + offsetBeside(unitOf(centre - foot), size.boundedTo(wire.label.size()));
}

void addWire(LineArt& art, const DiagramLayout& layout, const Network& network,
             const DiagramLayout::Wire& wire)
{
    const bool isNumber = layout.style == DiagramLook::Style::Numbers;
    const double weight = withoutSpeck(network.weight(wire.id));
    if (wire.isThreshold) {
        art.texts.push_back(
            {isNumber ? '$' + rounded(-weight, 3) + '$' : neuronSymbol("θ", network, wire.id.neuron),
             wire.label.center()});
        return;
    }
    LineArt::Line line{wire.line, true, wire.isMutual, isDashed(wire, network, layout)};
    if (!wire.id.isBias() && !wire.isLoop && layout.columns[wire.id.neuron.layer].lead == 0) {
        line.from = shapeName({network.links[wire.id.link].from, wire.id.source});
        line.to = shapeName(wire.id.neuron);
        line.control = wire.control;
    }
    art.lines.push_back(std::move(line));
    if (wire.delay)
        art.shapes.push_back({BookShape::Box, *wire.delay, "$z^{−1}$"});
    if (!wire.isLabelled)
        return;
    const QString text = isNumber
                             ? '$' + rounded(weight, layout.fit.isNarrow ? 3 : numberStyle().digits) + '$'
                             : weightMarkup(network, wire.id);
    const auto [at, alignment] =
        anchorIn(wire.label, wire.isStub ? layout.nodeOf(wire.id.neuron)->biasSide : QPointF());
    art.texts.push_back(
        {text,
         wire.isStub || wire.isLoop
             ? at
             : closeTo(wire, {Typeset(text, {layout.type()}).size().width(), wire.label.height()}),
         alignment});
}

/// A link to or from a lattice is one broad arrow.
void addBroadArrow(LineArt& art, const DiagramLayout& layout, const Network& network,
                   const DiagramLayout::Bundle& bundle)
{
    const Link& link = network.links[bundle.link];
    const QRectF box = centredAt(bundle.picture.center(), QSizeF(3.4, 2.6) * layout.type());
    const auto join = [&](const QRectF& from, const QRectF& to, double shift) {
        const QLineF way = QLineF(from.center(), to.center()).translated(0, shift);
        art.lines.push_back({.points = QPolygonF({clipped(way, from).value_or(way).p2(),
                                                  clipped(way, to).value_or(way).p1()}),
                             .hasHead = true,
                             .isBroad = true});
    };
    const double shift = link.from == link.to ? 0.8 * layout.type() : 0;
    QRectF source = layout.columns[link.from].bounds.adjusted(-6, -6, 6, 6);
    if (layout.columns[link.from].form == BookForm::Stack && source.right() + 30 < box.left()) {
        source = centredAt({(source.right() + box.left()) / 2 - 12, box.center().y()}, {1, 1});
        for (const DiagramLayout::Node& node : layout.nodesOf(link.from))
            art.lines.push_back({QPolygonF({node.centre, source.center()})});
    }
    join(source, box, shift);
    join(box, layout.columns[link.to].bounds.adjusted(-6, -6, 6, 6), -shift);
    art.shapes.push_back(
        {BookShape::Box, box, '$' + markup(explain::matrixSymbol(network, bundle.link)) + '$'});
}

/// Thin lines between neighbours show that cells are a lattice.
void addMesh(LineArt& art, const DiagramLayout& layout, const DiagramLayout::Column& column)
{
    const auto nodes = layout.nodesOf(column.layer);
    for (Index i = 0; i < std::ssize(nodes); ++i) {
        for (const Index j :
             {i + 1, i + column.grid.columns - 1, i + column.grid.columns, i + column.grid.columns + 1}) {
            if (j < std::ssize(nodes) && length(nodes[j].centre - nodes[i].centre) < 2.1 * nodes[i].radius)
                art.lines.push_back({QPolygonF({nodes[i].centre, nodes[j].centre})});
        }
    }
}
} // namespace

double widestWeightSymbol(const Network& network, double type)
{
    double widest = type;
    for (int k = 0; k < network.linkCount(); ++k) {
        const Link& link = network.links[k];
        const bool isNamed = !network.layers[link.to].neurons.empty() && link.weights.size() <= 64;
        for (Index i = isNamed ? 0 : link.weights.size() - 1; i < link.weights.size() && link.hasWires();
             ++i) {
            const WeightId weight{{link.to, i / link.weights.cols()}, k, i % link.weights.cols()};
            widest = std::max(widest, Typeset(weightMarkup(network, weight), {type}).size().width());
        }
    }
    return widest + 4;
}

void addTextbookCaptions(DiagramLayout& layout, const Network& network)
{
    double y = (layout.bounds | layout.art.bounds(layout.type())).bottom() + 0.7 * layout.lineHeight();
    const std::vector<int> depths = layerDepths(network);
    const bool isLayered =
        std::set(depths.begin(), depths.end()).size() == depths.size() && !layout.isByHand &&
        std::ranges::any_of(network.layers,
                            [](const Layer& layer) { return !layer.isInput() && layer.size > 1; }) &&
        std::ranges::all_of(layout.columns, [](const auto& column) { return column.lead == 0; });
    for (int layer = 0; isLayered && network.layerCount() > 1 && layer < network.layerCount(); ++layer)
        layout.art.texts.push_back(
            {markup(roleOf(layout, network, layer)), {layout.columns[layer].bounds.center().x(), y}});
    y += isLayered && network.layerCount() > 1 ? 1.3 * layout.lineHeight() : 0;
    if (std::ranges::any_of(layout.wires,
                            [&](const auto& wire) { return isDashed(wire, network, layout); })) {
        const QString key = markup(Message::tr("unit delay $z^{−1}$"));
        const QPointF start(
            layout.bounds.center().x() - Typeset(key, {layout.type()}).size().width() / 2 - 22, y);
        layout.art.lines.push_back(
            {.points = QPolygonF({start, start + QPointF(36, 0)}), .hasHead = true, .isDashed = true});
        layout.art.texts.push_back({key, start + QPointF(44, 0), Qt::AlignLeft});
    }
}

LineArt lineArtOf(const DiagramLayout& layout, const Network& network)
{
    LineArt art = layout.art;
    if (layout.style == DiagramLook::Style::Blocks)
        return art;
    for (const DiagramLayout::Node& node : layout.nodes)
        addNeuron(art, layout, network, node);
    for (const DiagramLayout::Column& column : layout.columns) {
        if (column.form == BookForm::Cells)
            addMesh(art, layout, column);
        if (column.fold)
            art.texts.push_back({"⋮", *column.fold});
        if (column.bias && layout.isFirstAtItsBias(column)) {
            art.shapes.push_back(
                {BookShape::Source, centredAt(*column.bias, {layout.biasSize(), layout.biasSize()})});
            art.texts.push_back({"$+1$", *column.bias - QPointF(12, 0), Qt::AlignRight});
        }
    }
    for (const DiagramLayout::Bundle& bundle : layout.bundles)
        addBroadArrow(art, layout, network, bundle);
    for (const DiagramLayout::Wire& wire : layout.wires) {
        if (!wire.isLeftOut)
            addWire(art, layout, network, wire);
    }
    return art;
}

} // namespace nc
