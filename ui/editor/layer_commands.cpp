// The commands that act on the selected layers.
#include "core/experiment/edits.h"
#include "ui/editor/activation_picker.h"
#include "ui/editor/network_canvas.h"
#include "ui/editor/network_commands.h"
#include "ui/widgets/number_field.h"

#include <QMenu>

namespace nc {

namespace {
Index wholeCount(double value)
{
    if (value != std::floor(value) || value < 1 || value > limits::neuronsInLayer)
        throw Error(Message::tr("Type a whole number from 1 to %1.").arg(limits::neuronsInLayer));
    return static_cast<Index>(value);
}
} // namespace

int NetworkCommands::layerInHand(bool computes) const
{
    for (const int layer : m_editor.selection().layersTouched()) {
        if (!computes || !m_editor.network().layers[layer].isInput())
            return layer;
    }
    return -1;
}

QPoint NetworkCommands::besideLayer() const
{
    const QRect frame = m_canvas.frameOf(layerInHand());
    return m_canvas.mapToGlobal(QPoint(frame.center().x(), std::max(frame.top() - 10, 0)));
}

void NetworkCommands::askForNumber(double value, const QString& action,
                                   const std::function<void(Draft&, int, double)>& change)
{
    typeNumbers(&m_canvas, besideLayer(), {value}, [=, this](const auto& values) {
        m_editor.editLayers(action, [&](Draft& draft, int layer) { change(draft, layer, values[0]); });
    });
}

void NetworkCommands::addLayerCommands()
{
    const Test any = [this] { return layerInHand() >= 0; };
    const Test computes = [this] { return layerInHand(true) >= 0; };
    const auto layer = [this]() -> const Layer& {
        return m_editor.network().layers[std::max(layerInHand(true), layerInHand())];
    };
    QMenu& menu = *m_layer;
    add(menu, tr("One neuron more"), {Qt::Key_Plus, Qt::Key_Equal}, any,
        [this] { m_editor.resizeBy(layerInHand(), 1); });
    add(menu, tr("One neuron fewer"), {Qt::Key_Minus}, any, [this] { m_editor.resizeBy(layerInHand(), -1); });
    add(menu, tr("Size…"), {Qt::Key_S}, any, [=, this] {
        askForNumber(static_cast<double>(layer().size), tr("Resize"),
                     [](Draft& draft, int index, double size) {
                         resizeLayer(draft.setup.network, index, wholeCount(size));
                     });
    });
    add(menu, tr("Connect from here, or to here"), {Qt::Key_C}, any, [this] { m_editor.joinSelection(); });
    const QAction* activation = add(menu, tr("Activation…"), {Qt::Key_A}, computes, [=, this] {
        pickActivation(&m_canvas, besideLayer() + QPoint(60, 260), *layer().activation, m_editor.network(),
                       [this](const Activation& f) {
                           m_editor.editLayers(tr("Change the activation"), [&](Draft& draft, int index) {
                               setActivation(draft, index, f);
                           });
                       });
    });
    add(
        menu, tr("Rename…"), {Qt::Key_F2},
        [this] {
            return m_editor.selection().annotation || m_editor.selection().layersTouched().size() == 1;
        },
        [this] { m_canvas.typeName(); });
    connect(&m_canvas, &NetworkCanvas::activationWanted, activation, &QAction::trigger);

    const Test isOutput = [this] { return m_editor.network().isOutput(layerInHand(true)); };
    add(
        menu, tr("Output"), {Qt::Key_O}, computes,
        [=, this] {
            m_editor.editLayers(tr("Change the outputs"), [wanted = !isOutput()](Draft& draft, int index) {
                setOutput(draft.setup.network, index, wanted);
            });
        },
        isOutput);
    add(
        menu, tr("Bias"), {Qt::Key_B}, [=] { return computes() && layer().net == Layer::Net::Dot; },
        [=, this] {
            m_editor.editLayers(tr("Change the bias"),
                                [wanted = !layer().hasBias()](Draft& draft, int index) {
                                    setBiased(draft.setup.network.layers[index], wanted);
                                });
        },
        [=] { return layer().hasBias(); });
}

void NetworkCommands::addGrouping()
{
    const Selection& selection = m_editor.selection();
    add(
        *m_layer, tr("Group into a layer"), {Qt::CTRL | Qt::Key_G},
        [&selection] { return selection.layers.size() + selection.neurons.size() > 1; },
        [this] { m_editor.group(m_canvas.diagram()); });
    add(
        *m_layer, tr("Ungroup"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
        [this, &selection] {
            return std::ranges::any_of(selection.layersTouched(), [this](int layer) {
                return m_editor.network().layers[layer].size > 1;
            });
        },
        [this] { m_editor.ungroup(m_canvas.diagram()); });
}

void NetworkCommands::addLatticeCommands()
{
    using Shape = Lattice::Shape;
    const Test computes = [this] { return layerInHand(true) >= 0; };
    const auto lattice = [this] { return m_editor.network().layers[layerInHand()].lattice; };
    QMenu& menu = *m_layer->addMenu(tr("Lattice and lateral links"));
    for (const auto& [text, each] : {std::pair<QString, std::optional<Shape>>{tr("No lattice"), std::nullopt},
                                     {tr("Chain"), Shape::Chain},
                                     {tr("Rectangular"), Shape::Rectangular},
                                     {tr("Hexagonal"), Shape::Hexagonal}}) {
        const std::optional<Shape> shape = each;
        add(
            menu, text, {}, [this] { return layerInHand() >= 0; },
            [=, this] {
                m_editor.editLayers(tr("Change the lattice"), [shape](Draft& draft, int index) {
                    Layer& layer = draft.setup.network.layers[index];
                    const Index columns = layer.lattice && layer.lattice->columns > 0
                                              ? layer.lattice->columns
                                              : qRound(std::ceil(std::sqrt(layer.size)));
                    layer.lattice = shape
                                        ? std::optional(Lattice{*shape, shape == Shape::Chain ? 0 : columns})
                                        : std::nullopt;
                });
            },
            [=] { return lattice() ? lattice()->shape == shape : !shape; });
    }
    add(
        menu, tr("Columns…"), {},
        [=, this] { return layerInHand() >= 0 && lattice() && lattice()->columns > 0; },
        [=, this] {
            askForNumber(static_cast<double>(lattice()->columns), tr("Change the lattice"),
                         [](Draft& draft, int index, double columns) {
                             if (auto& changed = draft.setup.network.layers[index].lattice;
                                 changed && changed->columns > 0)
                                 changed->columns = wholeCount(columns);
                         });
        });
    menu.addSeparator();
    add(menu, tr("Link neighbours within a radius…"), {Qt::Key_R}, computes, [this] {
        askForNumber(1, tr("Link neighbours"), [](Draft& draft, int index, double radius) {
            linkNeighbours(draft.setup.network, index, radius);
        });
    });
    add(menu, tr("Link each to every other and itself"), {}, computes, [this] {
        m_editor.editLayers(tr("Connect"),
                            [](Draft& draft, int index) { join(draft.setup.network, {index}, {index}); });
    });
    add(menu, tr("Inhibit each other"), {}, computes, [this] {
        m_editor.editLayers(tr("Connect"),
                            [](Draft& draft, int index) { inhibitLaterally(draft.setup.network, index); });
    });
}

} // namespace nc
