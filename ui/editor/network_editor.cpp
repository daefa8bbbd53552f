#include "ui/editor/network_editor.h"

#include "core/experiment/drawing.h"
#include "core/experiment/edits.h"
#include "core/experiment/traits.h"
#include "core/file/clipboard.h"
#include "core/learning/probe.h"
#include "core/network/neuron_names.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nc {

NetworkEditor::NetworkEditor(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::sceneChanged, this, &NetworkEditor::followScene);
    connect(&session.documents(), &Documents::opened, this, [this] { select({}); });
    followScene();
}

const Network& NetworkEditor::network() const
{
    return m_session.scene().network();
}

void NetworkEditor::select(Selection selection)
{
    m_selection = std::move(selection);
    if (m_selection.isEmpty())
        m_wireStart.reset();
    m_sceneSelected =
        m_selection.neurons.size() == 1 ? std::optional(m_selection.neurons.front()) : std::nullopt;
    if (m_session.scene().selected != m_sceneSelected)
        m_session.select(m_sceneSelected);
    emit selectionChanged();
}

void NetworkEditor::followScene()
{
    const std::optional<NeuronId> selected = m_session.scene().selected;
    const std::pair counts(network().layerCount(), network().linkCount());
    const auto [layers, links] = std::exchange(m_counts, counts);
    const bool namesLink = m_selection.weight || m_selection.link >= 0;
    const Selection before = m_selection;
    if (layers != counts.first || (links != counts.second && namesLink) || !m_selection.fits(network()) ||
        (m_selection.annotation &&
         *m_selection.annotation >= m_session.scene().view.diagram.annotations.size()))
        m_selection = {};
    if (std::exchange(m_sceneSelected, selected) != selected) // It was chosen in a plot.
        m_selection = selected ? Selection{.neurons = {*selected}} : Selection();
    if (m_wireStart && (layers != counts.first ||
                        !network().contains(NeuronId{m_wireStart->layer, m_wireStart->neuron.value_or(0)})))
        m_wireStart.reset();
    if (m_selection != before)
        emit selectionChanged();
}

bool NetworkEditor::edit(const QString& action, const Change& change)
{
    return m_session.edit(action, [&](Draft& draft) {
        const Network before = draft.setup.network;
        change(draft);
        followLayers(draft, before);
    });
}

void NetworkEditor::editLayers(const QString& action, const std::function<void(Draft&, int)>& change)
{
    edit(action, [&](Draft& draft) {
        for (const int layer : m_selection.layersTouched())
            change(draft, layer);
    });
}

void NetworkEditor::add(const QString& action, const std::function<int(Draft&)>& change)
{
    int layer = -1;
    const Setup before = m_session.setup();
    if (!edit(action, [&](Draft& draft) { layer = change(draft); }))
        return;
    select({.layers = {layer}});
    // The first output is fitted to the data, and the rule's settings with it.
    if (const Setup after = m_session.setup(); after.plan != before.plan)
        m_session.notify(plain(sideEffects(before, after)));
}

void NetworkEditor::addLayer()
{
    const int link = m_selection.weight ? m_selection.weight->link : m_selection.link;
    add(tr("Add a layer"), [link](Draft& draft) { return addNextLayer(draft, link); });
}

void NetworkEditor::addInputs()
{
    add(tr("Add inputs"), addInputLayer);
}

void NetworkEditor::resizeBy(int layer, Index change)
{
    const Index size = network().layers[layer].size + change;
    if (size < 1)
        remove({.layers = {layer}});
    else
        edit(change > 0 ? tr("Add a neuron") : tr("Remove a neuron"), [&](Draft& draft) {
            Network& changed = draft.setup.network;
            resizeLayer(changed, layer, size);
            // Names that count go on counting.
            if (const std::string last = change > 0 ? changed.layers[layer].nameOf(size - 2) : std::string();
                !ScriptedName(last).subscript.empty())
                changed.layers[layer].setNameOf(size - 1,
                                                freeNeuronName(changed, last, NeuronId{layer, size - 1}));
        });
}

void NetworkEditor::join(Terminal from, Terminal to)
{
    const int links = network().linkCount();
    edit(tr("Connect"), [&](Draft& draft) { nc::join(draft.setup.network, from, to); });
    tellOfDelay(links);
}

void NetworkEditor::tellOfDelay(int linksBefore)
{
    if (network().linkCount() > linksBefore && network().links.back().delayed)
        m_session.notify(
            tr("This closes a loop, so it carries the last tick's value. Delayed wires are dashed."));
}

void NetworkEditor::joinSelection()
{
    const Terminal here = m_selection.neurons.empty()
                              ? Terminal{m_selection.layers.back()}
                              : Terminal{m_selection.neurons.back().layer, m_selection.neurons.back().index};
    if (const auto start = std::exchange(m_wireStart, std::nullopt))
        join(*start, here);
    else
        m_wireStart = here;
    emit selectionChanged();
}

void NetworkEditor::remove(const Selection& selection)
{
    if (edit(selection.weight ? tr("Cut a wire") : tr("Delete"),
             [&](Draft& draft) { withOutputsAtEnds(draft, [&] { removeSelection(draft, selection); }); }))
        select({});
}

void NetworkEditor::setWeight(WeightId weight, double value)
{
    m_session.edit(tr("Type a weight"), [&](Draft& draft) {
        if (draft.setup.network.contains(weight))
            draft.setup.network.weight(weight) = value;
    });
}

void NetworkEditor::rename(NeuronId neuron, const QString& name)
{
    edit(tr("Rename"), [&](Draft& draft) {
        if (draft.setup.network.contains(neuron))
            renameNeuron(draft, neuron, name.toStdString());
    });
}

void NetworkEditor::setValues(NeuronId neuron, const std::vector<double>& values)
{
    m_session.edit(tr("Set a value"), [&](Draft& draft) {
        if (draft.setup.network.contains(neuron))
            setTypedValues(draft.setup, neuron, values);
    });
}

bool NetworkEditor::isFrozen() const
{
    if (const std::vector<WeightId> weights = m_selection.singleWeights(network()); !weights.empty())
        return std::ranges::all_of(weights, [this](WeightId weight) { return network().isFrozen(weight); });
    const std::vector<int> links = m_selection.linksIn(network());
    return !links.empty() && std::ranges::all_of(links, [this](int k) { return network().links[k].frozen; });
}

void NetworkEditor::setFrozen(bool isFrozen)
{
    edit(isFrozen ? tr("Freeze") : tr("Unfreeze"), [&](Draft& draft) {
        Network& network = draft.setup.network;
        const std::vector<WeightId> weights = m_selection.singleWeights(network);
        for (const WeightId weight : weights)
            nc::setFrozen(network, weight, isFrozen);
        if (!weights.empty())
            return;
        for (const int k : m_selection.linksIn(network)) {
            network.links[k].frozen = isFrozen;
            network.links[k].frozenWires.clear();
        }
        for (const int layer : m_selection.layersTouched()) {
            network.layers[layer].frozenBias = isFrozen && network.layers[layer].hasBias();
            network.layers[layer].frozenBiases.clear();
        }
    });
}

void NetworkEditor::copy()
{
    m_session.attempt([this] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(copiedText(network(), m_selection)));
    });
}

void NetworkEditor::paste()
{
    std::vector<int> layers;
    if (edit(tr("Paste"), [&](Draft& draft) {
            layers = pasteText(draft, QGuiApplication::clipboard()->text().toStdString());
        }))
        select({.layers = layers});
}

void NetworkEditor::runByHand()
{
    const Scene scene = m_session.scene();
    m_session.edit(tr("Run by hand"), [&](Draft& draft) {
        draft.setup.plan.clear();
        const Trace* next = scene.next();
        if (next && next->sample >= 0 && draft.setup.network.inputSize() > 0)
            setProbeRow(draft.setup, scene.data().dataset().inputs.row(next->sample));
        else if (next && next->sample >= 0)
            draft.setup.probe.state = scene.data().x().row(next->sample);
    });
    m_session.notify(
        preparesInputs(scene.state().setup)
            ? tr("Learning is off: click an input and type it in the data's own units. Undo turns "
                 "learning on again.")
            : tr("Learning is off: click an input to set it. Undo turns learning on again."));
}

} // namespace nc
