#include "ui/editor/network_canvas.h"

#include "core/experiment/edits.h"
#include "core/learning/rule.h"
#include "core/network/topology_name.h"
#include "ui/diagram/diagram_fit.h"
#include "ui/diagram/diagram_painter.h"
#include "ui/diagram/neurons.h"
#include "ui/plot/mark_painter.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/number_field.h"

#include <QPainter>

namespace nc {

namespace {
double footnoteHeight()
{
    return 16 * magnification();
}

/// Whether two networks are drawn alike, whatever their weights.
bool haveOneDiagram(const Network& a, const Network& b)
{
    const auto sameLayer = [](const Layer& x, const Layer& y) { return x.lattice == y.lattice; };
    const auto sameLink = [](const Link& x, const Link& y) {
        return x.once == y.once && x.kind == y.kind && identical(x.present, y.present);
    };
    return a.hasShapeOf(b) && std::ranges::equal(a.layers, b.layers, sameLayer) &&
           std::ranges::equal(a.links, b.links, sameLink);
}
} // namespace

NetworkCanvas::NetworkCanvas(Session& session, QWidget* parent) : QWidget(parent), m_editor(session)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Network diagram"));
    m_scrolling.setSingleShot(true);
    m_scrolling.setInterval(700);
    connect(&m_scrolling, &QTimer::timeout, &session, &Session::endGesture);
    connect(&session, &Session::sceneChanged, this, [this] {
        // Undo can take away what the pointer is over, or is dragging.
        const Network& network = scene().network();
        if (m_hovered.layer >= network.layerCount() ||
            (m_hovered.weight && !network.contains(*m_hovered.weight)) ||
            (m_hovered.neuron && !network.contains(*m_hovered.neuron)))
            m_hovered = {};
        if (m_drag && (std::ssize(m_drag->layout.columns) != network.layerCount() ||
                       (m_drag->hit.neuron && !network.contains(*m_drag->hit.neuron)))) {
            m_drag.reset();
            m_editor.session().endGesture();
        }
        update();
    });
    connect(&m_editor, &NetworkEditor::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&session.documents(), &Documents::opened, this, &NetworkCanvas::fit);
}

const DiagramLayout& NetworkCanvas::diagram() const
{
    const Scene& now = scene();
    const QSizeF room = stage().size() / magnification();
    const bool isCurrent =
        m_laid && m_laid->positions == now.view.positions && (m_drag || m_laid->room == room) &&
        m_laid->state->setup.data == now.state().setup.data &&
        (m_laid->state == now.snapshot->state || haveOneDiagram(m_laid->state->network(), now.network()));
    if (!isCurrent) {
        // Nothing changes size under the hand.
        const DiagramLayout::Fit fit = m_drag ? m_drag->layout.fit : fitOf(now, room, 1.7);
        m_laid = Laid{now.snapshot->state, now.view.positions, m_drag ? QSizeF() : room, {now, fit}};
    }
    m_laid->state = now.snapshot->state;
    return m_laid->layout;
}

QRectF NetworkCanvas::stage() const
{
    return QRectF(rect()).adjusted(0, 4, 0, -footnoteHeight());
}

QTransform NetworkCanvas::transform() const
{
    if (m_view || m_drag)
        return m_view ? *m_view : m_drag->transform;
    QRectF room = stage();
    if (scene().network().outputLayers().empty()) // The right half invites an output.
        room.adjust(0, 24, -room.width() / 2, -24);
    return fitting(diagram().bounds, room,
                   std::min(diagram().fit.scale, room == stage() ? infinity : 1) * magnification());
}

void NetworkCanvas::zoomTowardSelection(double factor)
{
    if (const std::vector<int> layers = m_editor.selection().layersTouched(); !layers.empty()) {
        const QPointF shift = stage().center() - frameOf(layers.front()).center();
        m_view = transform() * QTransform::fromTranslate(shift.x(), shift.y());
    }
    zoomBy(factor, stage().center());
}

void NetworkCanvas::zoomBy(double factor, QPointF at)
{
    const double scale = std::clamp(transform().m11() * factor, 0.02, 12.0) / transform().m11();
    m_view =
        transform() * QTransform().translate(at.x(), at.y()).scale(scale, scale).translate(-at.x(), -at.y());
    update();
}

void NetworkCanvas::fit()
{
    m_view.reset();
    update();
}

QPoint NetworkCanvas::placeOf(WeightId weight) const
{
    if (const auto* wire = diagram().wireOf(weight))
        return transform().map(wire->label.center()).toPoint();
    const auto* bundle = diagram().bundleOf(weight.link);
    return bundle ? transform().map(bundle->picture.center()).toPoint() : placeOfNeuron(weight.neuron);
}

QPoint NetworkCanvas::placeOfNeuron(NeuronId neuron) const
{
    const auto* node = diagram().nodeOf(neuron);
    return node ? transform().map(node->centre).toPoint() : frameOf(neuron.layer).center();
}

QRect NetworkCanvas::frameOf(int layer) const
{
    return transform().mapRect(diagram().frameOf(layer)).toRect();
}

QPoint NetworkCanvas::placeOfGrip(Grip::Kind kind) const
{
    const std::vector<Grip> all = grips();
    const auto found = std::ranges::find(all, kind, &Grip::kind);
    return found == all.end() ? QPoint() : found->rect.center().toPoint();
}

int NetworkCanvas::layerWithGrips() const
{
    const std::vector<int>& selected = m_editor.selection().layers;
    return m_hovered.layer >= 0 ? m_hovered.layer : selected.size() == 1 ? selected.front() : -1;
}

std::vector<Grip> NetworkCanvas::grips() const
{
    if (m_drag && m_drag->hasMoved)
        return {};
    std::vector<Grip> all = startingGrips(scene().network(), stage());
    if (const int layer = layerWithGrips(); layer >= 0)
        std::ranges::copy(layerGrips(scene().network().layers[layer], frameOf(layer), rect(), m_heldBar),
                          std::back_inserter(all));
    if (const auto* wire =
            m_hovered.weight && !m_hovered.weight->isBias() ? diagram().wireOf(*m_hovered.weight) : nullptr)
        all.push_back(
            {Grip::Kind::Cut, centredAt(transform().map(wire->label.topRight()) + QPointF(1, -1), {15, 15})});
    return all;
}

QString NetworkCanvas::footnote() const
{
    const Network& network = scene().network();
    const bool learns = scene().snapshot->rule().learns;
    if (m_editor.wireStart())
        return tr("Select where the wire ends, and press C again.");
    if (m_drag && m_drag->kind == Drag::Kind::Wire && m_drag->hasMoved)
        return tr("Drop it on a neuron, or on a layer's frame for all its neurons.");
    if (m_hovered.grip && !Grip{*m_hovered.grip}.tip().isEmpty())
        return Grip{*m_hovered.grip}.tip();
    if (m_hovered.neuron && network.layers[m_hovered.layer].isInput() && !learns)
        return tr("Click or scroll to set this input. Drag to a neuron to connect.");
    if (m_hovered.neuron) {
        const bool isCell = diagram().columns[m_hovered.layer].form == DiagramLayout::Column::Form::Cells;
        return (isCell ? tr("%1. Drag to move the layer.")
                       : tr("%1. Drag to another neuron to connect them."))
            .arg(markupToPlain(neuronLabel(network, *m_hovered.neuron)));
    }
    if (m_hovered.layer >= 0)
        return tr("Drag to move the layer. Double-click to rename it.");
    if (m_hovered.weight)
        return tr("Click to type this weight, or scroll on it.");
    if (m_hovered.link >= 0)
        return tr("Double-click for a table of these weights.");
    QString name = plain(topologyName(network));
    if (learns && scene().data().size() == 0 && !network.outputLayers().empty())
        return network.layerCount() == 2
                   ? tr("%1. Add a hidden layer with “+ Layer”, or choose data.").arg(name)
                   : tr("%1. Choose data at the left, then press Space.").arg(name);
    return name;
}

void NetworkCanvas::typeValue()
{
    const Selection& selection = m_editor.selection();
    if (const auto weight = selection.weight) {
        typeNumbers(this, mapToGlobal(placeOf(*weight)), {scene().network().weight(*weight)},
                    [this, weight](const auto& values) { m_editor.setWeight(*weight, values[0]); });
    } else if (selection.neurons.size() == 1 && scene().snapshot->rule().learns) {
        m_editor.session().notify(tr("While a rule learns, the data sets the inputs. Choose Network ▸ Run by "
                                     "hand to set them yourself."));
    } else if (selection.neurons.size() == 1) {
        const NeuronId neuron = selection.neurons.front();
        typeNumbers(this, mapToGlobal(placeOfNeuron(neuron)), typedValues(scene().state().setup, neuron),
                    [this, neuron](const auto& values) { m_editor.setValues(neuron, values); });
    }
}

void NetworkCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    fillWithPaper(painter, *this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(0, 0, 0, -qRound(footnoteHeight())));
    painter.setTransform(transform());
    paintSelection(painter, diagram(), m_editor.selection(), m_hovered.layer);
    Scene shown = scene();
    if (!shown.hover.weight) // A weight selected with the keyboard needs its label too.
        shown.hover.weight = m_editor.selection().weight;
    paintDiagram(painter, diagram(), shown, theme(), transform().m11() / magnification());
    painter.resetTransform();
    paintDrag(painter);
    if (m_pointer && m_hovered.neuron && !m_drag)
        paintEnlargedResponse(painter, scene(), stage(), *m_pointer);
    paintGrips(painter, grips(), scene().network(), layerWithGrips(), m_pointer);
    painter.setClipping(false);
    elided(escaped(footnote().toStdString()), {leastType * magnification()}, width() - 8)
        .paintAt(painter, {4, height() - footnoteHeight() / 2}, Qt::AlignLeft, theme().muted);
}

void NetworkCanvas::paintDrag(QPainter& painter) const
{
    const auto placeOfEnd = [this](int layer, std::optional<Index> neuron) {
        return neuron ? QPointF(placeOfNeuron({layer, *neuron}))
                      : QPointF(frameOf(layer).right(), frameOf(layer).center().y());
    };
    const Selection& selection = m_editor.selection();
    if (const auto& start = m_editor.wireStart(); start && !selection.layersTouched().empty()) {
        const QPointF end = selection.neurons.empty() ? frameOf(selection.layers.back()).center()
                                                      : placeOfNeuron(selection.neurons.back());
        paintArrow(painter, theme().accent, 2, placeOfEnd(start->layer, start->neuron), end, Qt::DashLine);
    }
    if (!m_drag || !m_drag->hasMoved || !m_pointer)
        return;
    if (m_drag->kind == Drag::Kind::Wire) {
        const Hit& from = m_drag->hit;
        paintArrow(painter, theme().accent, from.neuron ? 2 : 4,
                   placeOfEnd(from.layer, from.neuron ? std::optional(from.neuron->index) : std::nullopt),
                   *m_pointer);
    } else if (m_drag->kind == Drag::Kind::Band) {
        painter.setPen(QPen(theme().accent, 1));
        painter.setBrush(theme()(Colour(Colour::Accent).translucent(0.08)));
        painter.drawRect(QRectF(m_drag->pressed, *m_pointer).normalized());
    }
}

} // namespace nc
