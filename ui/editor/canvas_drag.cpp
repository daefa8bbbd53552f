// What dragging does on the network's canvas.
#include "ui/diagram/hand_placing.h"
#include "ui/diagram/wire_routing.h"
#include "ui/editor/network_canvas.h"
#include "ui/plot/geometry.h"
#include "ui/widgets/appearance.h"

#include <QApplication>
#include <QMouseEvent>

#include <ranges>

namespace nc {

void NetworkCanvas::beginDrag(const QMouseEvent& event)
{
    using enum Drag::Kind;
    const Hit hit = m_hovered;
    const DiagramLayout::Wire* wire = hit.weight ? diagram().wireOf(*hit.weight) : nullptr;
    Drag::Kind kind = Band;
    if (event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::ControlModifier))
        kind = Pan;
    else if (isOnStage())
        kind = Band;
    else if (hit.grip || hit.part == Hit::Part::Rim)
        kind = Wire;
    else if (hit.layer >= 0 && diagram().style != DiagramLook::Style::Blocks)
        kind = Move;
    else if (wire && !wire->isStub && !wire->isLoop)
        kind = hit.part == Hit::Part::Label && wire->isLabelled ? Slide : Bend;
    else if (hit.biasUnit >= 0 || hit.annotation)
        kind = hit.annotation ? Annotation : BiasUnit;
    m_drag = Drag{kind, event.position(), hit, transform(), diagram()};
    if (hit.annotation)
        m_drag->annotation = scene().view.diagram.annotations[*hit.annotation];
}

void NetworkCanvas::dragTo(QPointF point, Qt::KeyboardModifiers modifiers)
{
    using enum Drag::Kind;
    if (!m_drag->hasMoved && (point - m_drag->pressed).manhattanLength() < QApplication::startDragDistance())
        return;
    const Drag::Kind kind = m_drag->kind;
    const bool edits = kind != Pan && kind != Wire && kind != Band;
    if (!std::exchange(m_drag->hasMoved, true) && edits)
        m_editor.session().beginGesture();
    if (const QRectF room = stage().adjusted(12, 12, -12, -12); edits) // Nothing can be dropped out of sight.
        point = {std::max(room.left(), std::min(point.x(), room.right())),
                 std::max(room.top(), std::min(point.y(), room.bottom()))};
    m_pointer = point;
    const QPointF shift = (point - m_drag->pressed) / m_drag->transform.m11();
    const Hit hit = m_drag->hit;
    switch (kind) {
    case Pan:
        m_view = QTransform(m_drag->transform).translate(shift.x(), shift.y());
        break;
    case Wire:
        hoverAt(point);
        m_drag->hasLeft =
            m_drag->hasLeft || (hit.neuron ? m_hovered.neuron != hit.neuron : m_hovered.layer != hit.layer);
        m_drag->guides =
            hit.neuron && m_hovered.layer < 0 ? placeForNeuron(point).guides : std::vector<QLineF>();
        break;
    case Band:
        selectWithin(transform().inverted().mapRect(QRectF(m_drag->pressed, point).normalized()));
        break;
    case Move:
        moveSelection(shift, !modifiers.testFlag(Qt::AltModifier));
        break;
    case Bend:
    case Slide:
        shapeWire(m_drag->transform.inverted().map(point));
        break;
    case BiasUnit: {
        const DiagramLayout layout = m_drag->layout;
        const Snap snap = snappedAmong(layout, layout.columns[hit.biasUnit].bias.value_or(QPointF()) + shift,
                                       9 / transform().m11());
        m_drag->guides = snap.guides;
        m_editor.moveBiasUnit(layout, hit.biasUnit, clearOfNeurons(layout, snap.at, layout.biasSize()));
        break;
    }
    case Annotation:
        moveAnnotation(shift);
    }
    update();
}

void NetworkCanvas::moveSelection(QPointF shift, bool snaps)
{
    const Hit hit = m_drag->hit;
    const DiagramLayout layout = m_drag->layout;
    const Selection& selection = m_editor.selection();
    const auto moves = [&](NeuronId neuron) {
        return selection.hasWhole(neuron.layer) ||
               std::ranges::any_of(selection.neurons, [&](NeuronId other) {
                   return other == neuron ||
                          (other.layer == neuron.layer && !layout.movesOneByOne(neuron.layer));
               });
    };
    const DiagramLayout::Node* node =
        hit.neuron && layout.movesOneByOne(hit.layer) ? layout.nodeOf(*hit.neuron) : nullptr;
    if (node ? !moves(node->id) : !selection.hasWhole(hit.layer))
        m_editor.select(node ? Selection{.neurons = {node->id}} : Selection{.layers = {hit.layer}});
    if (!m_drag)
        return;
    const QPointF from = node ? node->centre : layout.columns[hit.layer].bounds.center();
    const Snap snap = snappedAmong(layout, from + shift, snaps ? 9 / transform().m11() : 0, moves);
    const QPointF to = node ? clearOfNeurons(layout, snap.at, node->radius + 8, moves) : snap.at;
    m_drag->guides = to == snap.at ? snap.guides : std::vector<QLineF>();
    m_editor.move(tr("Move"), layout, [&](QPointF centre) { return centre + to - from; });
}

void NetworkCanvas::shapeWire(QPointF at)
{
    const DiagramLayout layout = m_drag->layout;
    const DiagramLayout::Wire& wire = *layout.wireOf(m_drag->hit.weight.value_or(WeightId()));
    const auto inHundredths = [](double value) { return std::round(value * 100) / 100 + 0.0; };
    if (m_drag->kind == Drag::Kind::Slide) {
        const auto distanceAt = [&](int percent) { return length(wire.at(percent / 100.0) - at); };
        m_editor.shapeWire(layout, wire.id,
                           {.label = std::ranges::min(std::views::iota(8, 93), {}, distanceAt) / 100.0});
        return;
    }
    const double bend = bendThrough(wire.ends.p1(), wire.ends.p2(), at);
    m_editor.shapeWire(layout, wire.id, {.bend = std::abs(bend) < 0.05 ? 0 : inHundredths(bend)});
}

void NetworkCanvas::moveAnnotation(QPointF shift)
{
    DiagramLook::Annotation moved = m_drag->annotation;
    const auto shifted = [&](Point place) { return keptPlace(QPointF(place.x, place.y) + shift); };
    if (m_drag->hit.part != Hit::Part::Tip)
        moved.at = shifted(moved.at);
    if (moved.tip && m_drag->hit.part != Hit::Part::Tail)
        moved.tip = shifted(*moved.tip);
    if (const std::size_t index = m_drag->hit.annotation.value_or(0);
        index < scene().view.diagram.annotations.size())
        m_editor.annotate(DiagramLayout(m_drag->layout), index, moved);
}

void NetworkCanvas::endDrag()
{
    if (std::exchange(m_drag, std::nullopt))
        m_editor.session().endGesture();
}

void NetworkCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->buttons() != Qt::NoButton)
        return;
    const Hit target = hitAt(event->position());
    const Drag drag = *m_drag;
    endDrag();
    if (!drag.hasMoved && drag.kind != Drag::Kind::Pan)
        click(drag.hit, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (drag.kind == Drag::Kind::Wire && drag.hasLeft && stage().contains(event->position()))
        dropWire(drag, target, event->position());
    hoverAt(event->position());
}

void NetworkCanvas::dropWire(const Drag& drag, const Hit& target, QPointF point)
{
    const std::optional<NeuronId> from = drag.hit.neuron;
    if (target.layer < 0) {
        if (from)
            m_editor.drawNeuron(drag.layout, placeForNeuron(point).at, from);
        else
            m_editor.addLayerAt(drag.hit.layer, drag.transform.inverted().map(point), drag.layout);
        return;
    }
    const bool isAlone = scene().network().layers[target.layer].size == 1 && target.layer != drag.hit.layer;
    if (from && (target.neuron || isAlone))
        m_editor.drawWire(drag.layout, *from, target.neuron.value_or(NeuronId{target.layer, 0}));
    else if (!from ||
             target.layer !=
                 from->layer) // A neuron let go just beside itself was not meant for its whole layer.
        m_editor.join({drag.hit.layer, from ? std::optional(from->index) : std::nullopt}, {target.layer});
}

void NetworkCanvas::selectWithin(const QRectF& band)
{
    Selection selection;
    for (const DiagramLayout::Column& column : diagram().columns) {
        std::vector<NeuronId> inside;
        for (const DiagramLayout::Node& node : diagram().nodesOf(column.layer)) {
            if (band.contains(node.centre))
                inside.push_back(node.id);
        }
        if ((column.nodeCount == 0 ? band.contains(column.bounds.center())
                                   : inside.size() == column.nodeCount) ||
            (!inside.empty() && column.form == DiagramLayout::Column::Form::Cells))
            selection.layers.push_back(column.layer);
        else
            selection.neurons.insert(selection.neurons.end(), inside.begin(), inside.end());
    }
    m_editor.select(std::move(selection));
}

} // namespace nc
