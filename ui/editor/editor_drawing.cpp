// The edits that are made by hand on the canvas.
#include "core/experiment/drawing.h"
#include "core/experiment/edits.h"
#include "ui/diagram/hand_placing.h"
#include "ui/editor/network_editor.h"
#include "ui/session/session.h"

namespace nc {

bool NetworkEditor::editInPlace(const QString& action, const DiagramLayout& layout, const Change& change)
{
    return edit(action, [&](Draft& draft) {
        if (layout.style == DiagramLook::Style::Blocks)
            throw Error(Message::tr(
                "Blocks lay themselves out. To draw by hand, choose another style from the panel's title."));
        // Training may have grown the network since it was laid out.
        const Network& now = draft.setup.network;
        if (std::ssize(layout.columns) != now.layerCount() ||
            !std::ranges::all_of(layout.nodes, [&](const auto& node) { return now.contains(node.id); }))
            throw Error(Message::tr("The network has just changed: try again."));
        pinAll(draft.view, now, layout);
        change(draft);
    });
}

void NetworkEditor::addLayerAt(int source, QPointF centre, const DiagramLayout& layout)
{
    add(tr("Add a layer"), [&](Draft& draft) {
        const bool isPlaced = layout.style != DiagramLook::Style::Blocks;
        if (isPlaced)
            pinAll(draft.view, draft.setup.network, layout);
        const int layer = addLayerAfter(draft, source);
        if (isPlaced)
            draft.view.positions[draft.setup.network.layers[layer].name] = keptPlace(centre);
        return layer;
    });
}

void NetworkEditor::drawInput(const DiagramLayout& layout, QPointF at)
{
    NeuronId input;
    if (editInPlace(tr("Add an input"), layout,
                    [&](Draft& draft) { input = nc::drawInput(draft, keptPlace(at)); }))
        select({.neurons = {input}});
}

void NetworkEditor::drawNeuron(const DiagramLayout& layout, QPointF at, std::optional<NeuronId> source)
{
    Selection made;
    const auto draw = [&](Draft& draft) {
        const NeuronId neuron = nc::drawNeuron(draft, keptPlace(at));
        made = source ? Selection{.weight = nc::drawWire(draft, *source, neuron)}
                      : Selection{.neurons = {neuron}};
    };
    if (editInPlace(tr("Add a neuron"), layout, draw))
        select(made);
}

void NetworkEditor::drawWire(const DiagramLayout& layout, NeuronId from, NeuronId to)
{
    const int links = network().linkCount();
    WeightId wire;
    if (editInPlace(tr("Connect"), layout, [&](Draft& draft) { wire = nc::drawWire(draft, from, to); }))
        select({.weight = wire});
    tellOfDelay(links);
}

void NetworkEditor::shapeWire(const DiagramLayout& layout, WeightId wire, const DiagramLook::WireShape& shape)
{
    editInPlace(shape.label ? tr("Move a label") : tr("Bend a wire"), layout, [&](Draft& draft) {
        if (!draft.setup.network.contains(wire))
            return;
        DiagramLook::WireShape& kept = draft.view.diagram.wires[WireKey::of(draft.setup.network, wire)];
        kept = {shape.bend ? shape.bend : kept.bend, shape.label ? shape.label : kept.label};
    });
}

void NetworkEditor::moveBiasUnit(const DiagramLayout& layout, int layer, QPointF to)
{
    editInPlace(tr("Move"), layout, [&](Draft& draft) {
        for (const DiagramLayout::Column& column : layout.columns) {
            if (column.bias == layout.columns[layer].bias)
                draft.view.diagram.biasUnits[draft.setup.network.layers[column.layer].name] = keptPlace(to);
        }
    });
}

void NetworkEditor::annotate(const DiagramLayout& layout, std::size_t index,
                             const DiagramLook::Annotation& annotation)
{
    const bool isEmpty = !annotation.tip && annotation.text.empty();
    const auto change = [&](Draft& draft) {
        auto& all = draft.view.diagram.annotations;
        if (index >= DiagramLook::mostAnnotations)
            throw Error(
                Message::tr("A diagram has at most %1 texts and arrows.").arg(DiagramLook::mostAnnotations));
        all.resize(std::max(all.size(), index + 1));
        all[index] = annotation;
        if (isEmpty)
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
    };
    if (editInPlace(tr("Annotate"), layout, change))
        select(isEmpty ? Selection() : Selection{.annotation = index});
}

void NetworkEditor::regroup(const QString& action, const DiagramLayout& layout,
                            const std::function<Grouping(Network&)>& change)
{
    const std::vector<NeuronId> neurons = m_selection.allNeurons(network());
    Selection after;
    const auto apply = [&](Draft& draft) {
        const Network before = draft.setup.network;
        const Grouping groups = change(draft.setup.network);
        followGrouping(draft, before, groups);
        for (int layer = 0; layer < std::ssize(groups); ++layer) {
            if (std::ranges::count(neurons, groups[layer].front()) > 0)
                after.layers.push_back(layer);
        }
    };
    if (editInPlace(action, layout, apply))
        select(after);
}

void NetworkEditor::group(const DiagramLayout& layout)
{
    regroup(tr("Group"), layout,
            [this](Network& changed) { return groupNeurons(changed, m_selection.allNeurons(changed)); });
}

void NetworkEditor::ungroup(const DiagramLayout& layout)
{
    regroup(tr("Ungroup"), layout,
            [this](Network& changed) { return ungroupLayers(changed, m_selection.layersTouched()); });
}

void NetworkEditor::move(const QString& action, const DiagramLayout& layout,
                         const std::function<QPointF(QPointF)>& moved)
{
    editInPlace(action, layout, [&](Draft& draft) {
        for (const int layer : m_selection.layersTouched()) {
            const std::string& name = draft.setup.network.layers[layer].name;
            const QPointF centre = layout.columns[layer].bounds.center();
            const bool isWhole = m_selection.hasWhole(layer) || !layout.movesOneByOne(layer);
            if (isWhole)
                draft.view.positions[name] = keptPlace(moved(centre));
            for (const DiagramLayout::Node& node : layout.nodesOf(layer)) {
                if (layout.movesOneByOne(layer) &&
                    (isWhole || std::ranges::count(m_selection.neurons, node.id) > 0))
                    draft.view.diagram.neurons[{name, node.id.index}] =
                        keptPlace(isWhole ? node.centre + moved(centre) - centre : moved(node.centre));
            }
        }
    });
}

void NetworkEditor::align(const DiagramLayout& layout, Qt::Orientation line)
{
    QPolygonF centres;
    for (const int layer : m_selection.layers)
        centres << layout.columns[layer].bounds.center();
    for (const NeuronId neuron : m_selection.neurons)
        centres << (layout.nodeOf(neuron) ? layout.nodeOf(neuron)->centre
                                          : layout.columns[neuron.layer].bounds.center());
    const QPointF mean =
        std::accumulate(centres.begin(), centres.end(), QPointF()) / static_cast<double>(centres.size());
    move(tr("Align"), layout, [&](QPointF centre) {
        return line == Qt::Horizontal ? QPointF(centre.x(), mean.y()) : QPointF(mean.x(), centre.y());
    });
}

void NetworkEditor::arrange()
{
    m_session.edit(tr("Arrange"), [](Draft& draft) {
        DiagramLook& look = draft.view.diagram;
        draft.view.positions.clear();
        look = {.style = look.style, .bias = look.bias, .annotations = look.annotations};
    });
}

} // namespace nc
