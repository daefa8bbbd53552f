// The line at the foot of the network's canvas.
#include "core/learning/rule.h"
#include "core/network/topology_name.h"
#include "ui/diagram/neurons.h"
#include "ui/editor/network_canvas.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

namespace nc {

QString firstStepsHint(const Network& network)
{
    if (network.layers.empty())
        return plain(Message::tr("Double-click to place an input, or press “+ Inputs”."));
    if (network.outputLayers().empty())
        return plain(
            Message::tr("Double-click under an input for another, or to the right of them for a neuron."));
    return network.links.empty()
               ? plain(Message::tr("Drag from a neuron's rim to another neuron to connect them."))
               : QString();
}

QString NetworkCanvas::hoverHint() const
{
    const Network& network = scene().network();
    if (m_hovered.grip && !Grip{*m_hovered.grip}.tip().isEmpty())
        return Grip{*m_hovered.grip}.tip();
    if (m_hovered.neuron) {
        const Layer& layer = network.layers[m_hovered.layer];
        const QString name = markupToPlain(neuronLabel(network, *m_hovered.neuron)) +
                             (layer.isInput() ? "" : " · " + plain(layer.activation->kind->title));
        if (m_hovered.part == Hit::Part::Rim)
            return Grip{Grip::Kind::Outlet}.tip();
        if (diagram().columns[m_hovered.layer].form == DiagramLayout::Column::Form::Cells)
            return tr("%1. Drag to move the layer.").arg(name);
        if (layer.isInput() && !scene().snapshot->rule().learns && m_hovered.part != Hit::Part::Name)
            return tr("Click or scroll to set this input. Drag its rim to connect it.");
        return tr("%1. Drag to move it, or its rim to connect it. Double-click to name it.").arg(name);
    }
    if (m_hovered.layer >= 0)
        return tr("Drag to move the layer. Double-click to rename it.");
    if (const auto* wire = m_hovered.weight ? diagram().wireOf(*m_hovered.weight) : nullptr) {
        if (wire->isStub || wire->isLoop)
            return tr("Click to type this weight, or scroll on it.");
        return m_hovered.part == Hit::Part::Label && wire->isLabelled
                   ? tr("Click to type this weight, or scroll on it. Drag to slide it along.")
                   : tr("Click to type this weight. Drag to bend the wire.");
    }
    if (m_hovered.biasUnit >= 0 || m_hovered.annotation)
        return tr("Drag to move it.");
    return m_hovered.link >= 0 ? tr("Double-click for a table of these weights.") : QString();
}

QString NetworkCanvas::footnote() const
{
    const Network& network = scene().network();
    if (m_editor.wireStart())
        return tr("Select where the wire ends, and press C again.");
    if (m_drag && m_drag->kind == Drag::Kind::Wire && m_drag->hasMoved)
        return tr("Drop it on a neuron, on a layer's frame for all its neurons, or on empty space.");
    if (m_editor.selection().weight && !m_hovered.weight && !m_drag &&
        diagram().style != DiagramLook::Style::Blocks)
        return tr("Type a number to set this weight. Tab goes to the next.");
    for (const QString& hint : {hoverHint(), firstStepsHint(network)}) {
        if (!hint.isEmpty())
            return hint;
    }
    QString name = plain(topologyName(network));
    if (scene().snapshot->rule().learns && scene().data().size() == 0) {
        return network.layerCount() == 2 && !diagram().isByHand
                   ? tr("%1. Add a hidden layer with “+ Layer”, or choose data.").arg(name)
                   : tr("%1. Choose data at the left, or press H to set the inputs by hand.").arg(name);
    }
    return name;
}

} // namespace nc
