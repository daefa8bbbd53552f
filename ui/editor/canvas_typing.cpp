// What is typed on the network's canvas.
#include "core/experiment/edits.h"
#include "core/learning/rule.h"
#include "core/network/neuron_names.h"
#include "ui/diagram/hand_placing.h"
#include "ui/editor/in_place.h"
#include "ui/editor/network_canvas.h"
#include "ui/widgets/number_field.h"

#include <QKeyEvent>

namespace nc {

void NetworkCanvas::typeValue(const QString& start)
{
    const Selection& selection = m_editor.selection();
    if (const auto weight = selection.weight) {
        const DiagramLayout::Wire* wire = diagram().wireOf(*weight);
        const double sign = wire && wire->isThreshold ? -1 : 1;
        typeNumberInPlace(
            *this, placeOf(*weight), sign * scene().network().weight(*weight) + 0.0, start,
            [this, weight, sign](double value) { m_editor.setWeight(*weight, sign * value + 0.0); },
            [this](int step) { typeNextWeight(step); });
    } else if (selection.neurons.size() == 1 && scene().snapshot->rule().learns) {
        m_editor.session().notify(tr("While a rule learns, the data sets the inputs. Choose Network ▸ Run by "
                                     "hand to set them yourself."));
    } else if (selection.neurons.size() == 1) {
        const NeuronId neuron = selection.neurons.front();
        typeNumbers(this, mapToGlobal(placeOfNeuron(neuron)), typedValues(scene().state().setup, neuron),
                    [this, neuron](const auto& values) { m_editor.setValues(neuron, values); });
    }
}

/// In the order of the sums: neuron by neuron, and each one's bias last.
void NetworkCanvas::typeNextWeight(int step)
{
    const std::vector<DiagramLayout::Wire>& wires = diagram().wires;
    const auto weight = m_editor.selection().weight;
    const auto now = weight ? std::ranges::find(wires, *weight, &DiagramLayout::Wire::id) : wires.end();
    if (now == wires.end())
        return;
    m_editor.select(
        {.weight = wires[(now - wires.begin() + step + std::ssize(wires)) % std::ssize(wires)].id});
    typeValue();
}

void NetworkCanvas::typeName()
{
    const Selection& selection = m_editor.selection();
    const Network& network = scene().network();
    if (const auto index = selection.annotation) {
        if (const DiagramLook::Annotation& annotation = scene().view.diagram.annotations[*index];
            !annotation.tip)
            typeAnnotation(*index, annotation);
    } else if (const std::vector<NeuronId> neurons = selection.allNeurons(network); neurons.size() == 1) {
        const NeuronId neuron = neurons.front();
        typeTextInPlace(*this, placeOfNeuron(neuron), QString::fromStdString(neuronName(network, neuron)), 40,
                        [this, neuron](const QString& name) { m_editor.rename(neuron, name); });
    } else if (const std::vector<int> layers = selection.layersTouched(); layers.size() == 1) {
        const int layer = layers.front();
        typeTextInPlace(*this, {frameOf(layer).center().x(), frameOf(layer).top() - 10},
                        QString::fromStdString(network.layers[layer].name), 40,
                        [this, layer](const QString& name) {
                            m_editor.edit(tr("Rename"), [&](Draft& draft) {
                                if (layer < draft.setup.network.layerCount())
                                    renameLayer(draft, layer, name.toStdString());
                            });
                        });
    }
}

void NetworkCanvas::typeAnnotation(std::size_t index, const DiagramLook::Annotation& annotation)
{
    typeTextInPlace(*this, placeOfPoint({annotation.at.x, annotation.at.y}),
                    QString::fromStdString(annotation.text), 200,
                    [this, index, at = annotation.at](const QString& text) {
                        m_editor.annotate(diagram(), std::min(index, scene().view.diagram.annotations.size()),
                                          {at, text.toStdString()});
                    });
}

void NetworkCanvas::addText()
{
    typeAnnotation(scene().view.diagram.annotations.size(),
                   {keptPlace(transform().inverted().map(placeInHand()))});
}

bool NetworkCanvas::takeKey(const QKeyEvent& key, bool acts)
{
    // Escape is the window's, unless there is a drag or a selection to drop.
    if (key.key() == Qt::Key_Escape && (m_drag || !m_editor.selection().isEmpty())) {
        if (acts) {
            endDrag();
            m_editor.select({});
        }
        return true;
    }
    if (!m_editor.selection().weight || m_drag ||
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const bool isTab = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab;
    const bool startsNumber = key.text().size() == 1 && QStringView(u"0123456789+-−.,").contains(key.text());
    if (acts && isTab)
        typeNextWeight(key.key() == Qt::Key_Tab ? 1 : -1);
    else if (acts && startsNumber)
        typeValue(key.text());
    return isTab || startsNumber;
}

bool NetworkCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        endScrolling();
        if (hasFocus() && takeKey(*static_cast<QKeyEvent*>(event), event->type() == QEvent::KeyPress)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

} // namespace nc
