// What the pointer does on the network's canvas.
#include "core/course/truth_table.h"
#include "core/experiment/edits.h"
#include "core/learning/probe.h"
#include "core/learning/rule.h"
#include "ui/diagram/attachments.h"
#include "ui/diagram/hand_placing.h"
#include "ui/editor/network_canvas.h"
#include "ui/plot/geometry.h"
#include "ui/widgets/appearance.h"

#include <QMouseEvent>

#include <ranges>

namespace nc {

NetworkCanvas::Hit NetworkCanvas::neuronAt(QPointF at) const
{
    const DiagramLayout& layout = diagram();
    const double margin = 8 / transform().m11();
    Hit hit;
    double least = infinity;
    for (const DiagramLayout::Node& node : layout.nodes) {
        if (layout.columns[node.id.layer].form == DiagramLayout::Column::Form::Cells) {
            if (node.rect().contains(at))
                return {.neuron = node.id, .layer = node.id.layer};
            continue;
        }
        const double radius = std::max(node.radius, 14.0); // A textbook's input is too small to aim at.
        if (const double distance = length(node.centre - at); distance < std::min(least, radius + margin)) {
            least = distance;
            hit = {.neuron = node.id,
                   .layer = node.id.layer,
                   .part = distance > 0.74 * radius ? Hit::Part::Rim : Hit::Part::Body};
        }
    }
    return hit;
}

NetworkCanvas::Hit NetworkCanvas::annotationAt(QPointF at) const
{
    const double reach = 8 / transform().m11();
    for (std::size_t i = diagram().annotations.size(); i-- > 0;) {
        const auto& [from, text, tip] = scene().view.diagram.annotations[i];
        const QLineF arrow(from.x, from.y, tip.value_or(from).x, tip.value_or(from).y);
        if (tip ? length(nearestOnSegment(arrow, at) - at) < reach : diagram().annotations[i].contains(at))
            return {.annotation = i,
                    .part = !tip                                  ? Hit::Part::Body
                            : length(arrow.p2() - at) < 2 * reach ? Hit::Part::Tip
                            : length(arrow.p1() - at) < 2 * reach ? Hit::Part::Tail
                                                                  : Hit::Part::Body};
    }
    return {};
}

NetworkCanvas::Hit NetworkCanvas::hitAt(QPointF point) const
{
    for (const Grip& grip : grips()) {
        if (!grip.rect.adjusted(-1, -2, 1, 3).contains(point))
            continue;
        if (grip.kind == Grip::Kind::Cut)
            return {.grip = grip.kind, .weight = m_hovered.weight};
        if (grip.kind == Grip::Kind::Outlet)
            return {.neuron = m_hovered.neuron, .layer = m_hovered.layer, .part = Hit::Part::Rim};
        return {.grip = grip.kind, .layer = grip.kind < Grip::Kind::Cut ? layerWithGrips() : -1};
    }
    const DiagramLayout& layout = diagram();
    const QPointF at = transform().inverted().map(point);
    if (const Hit hit = annotationAt(at); hit.annotation)
        return hit;
    const Hit neuron = neuronAt(at);
    if (neuron.neuron && neuron.part == Hit::Part::Body)
        return neuron;
    // A label that is showing holds the pointer, even over a frame or another wire.
    for (const DiagramLayout::Wire& wire : layout.wires | std::views::reverse) {
        const bool shows = wire.isLabelled || wire.id == m_hovered.weight ||
                           (layout.isLive() && scene().selected == wire.id.neuron);
        if (shows && !wire.isThreshold && !wire.isLeftOut && wire.label.contains(at) &&
            (!neuron.neuron || !layout.nodeAt(at)))
            return {.weight = wire.id, .part = Hit::Part::Label};
    }
    if (neuron.neuron)
        return neuron;
    for (const DiagramLayout::Column& column : layout.columns) {
        const bool hasNameBeside =
            scene().network().layers[column.layer].isInput() || scene().network().isOutput(column.layer);
        if (column.bias && centredAt(*column.bias, {34, 34}).contains(at))
            return {.biasUnit = column.layer};
        for (const DiagramLayout::Node& node : layout.nodesOf(column.layer)) {
            if (column.form == DiagramLayout::Column::Form::Stack && hasNameBeside &&
                nameRoom(layout, scene().network(), node).contains(at))
                return {.neuron = node.id, .layer = column.layer, .part = Hit::Part::Name};
        }
    }
    const auto* wire = layout.wireAt(at);
    for (const DiagramLayout::Column& column : layout.columns) {
        const auto isBeside = [&](const DiagramLayout::Node& node) {
            return layout.frameOf(node).contains(at);
        };
        if ((column.isScattered ? std::ranges::any_of(layout.nodesOf(column.layer), isBeside)
                                : layout.frameOf(column.layer).contains(at)) ||
            (column.title && centredAt(*column.title - QPointF(0, 9), {70, 22}).contains(at)))
            return {.layer = column.layer};
    }
    if (const auto* bundle = layout.bundleAt(at))
        return {.link = bundle->link};
    return wire ? Hit{.weight = wire->id} : Hit();
}

void NetworkCanvas::hoverAt(QPointF point)
{
    m_pointer = point;
    m_hovered = hitAt(point);
    QRectF bar;
    for (const Grip& grip : grips())
        bar |= grip.kind <= Grip::Kind::Menu ? grip.rect : QRectF();
    m_heldBar =
        m_hovered.grip && *m_hovered.grip <= Grip::Kind::Menu ? std::optional(bar.center()) : std::nullopt;
    setCursor(m_hovered.grip == Grip::Kind::Port || m_hovered.part == Hit::Part::Rim ? Qt::CrossCursor
              : m_hovered.grip || m_hovered.weight || m_hovered.link >= 0            ? Qt::PointingHandCursor
              : m_hovered.isEmptySpace()                                             ? Qt::ArrowCursor
                                                                                     : Qt::OpenHandCursor);
    m_editor.session().setHover({m_hovered.neuron, m_hovered.weight});
    update();
}

void NetworkCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag)
        dragTo(event->position(), event->modifiers());
    else
        hoverAt(event->position());
}

void NetworkCanvas::mousePressEvent(QMouseEvent* event)
{
    endScrolling();
    if (m_drag || (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton))
        return;
    hoverAt(event->position());
    if (const auto grip = m_hovered.grip;
        grip && grip != Grip::Kind::Port && event->button() == Qt::LeftButton)
        useGrip(*grip, event->globalPosition().toPoint());
    else
        beginDrag(*event);
}

void NetworkCanvas::click(const Hit& hit, bool adds)
{
    // A threshold lies within its neuron, so it takes a second click.
    if (const auto* bias = hit.neuron ? diagram().wireOf({*hit.neuron}) : nullptr;
        bias && bias->isThreshold && !adds && hit.part == Hit::Part::Body &&
        m_editor.selection().neurons == std::vector{*hit.neuron}) {
        m_editor.select({.weight = bias->id});
        typeValue();
        return;
    }
    Selection selection =
        adds && hit.layer >= 0
            ? Selection{m_editor.selection().layers, m_editor.selection().neurons}
            : Selection{.weight = hit.weight, .link = hit.link, .annotation = hit.annotation};
    const auto toggle = [](auto& parts, const auto& part) {
        if (std::erase(parts, part) == 0)
            parts.push_back(part);
    };
    if (hit.neuron)
        toggle(selection.neurons, *hit.neuron);
    else if (hit.layer >= 0)
        toggle(selection.layers, hit.layer);
    m_editor.select(std::move(selection));

    const bool setsInput = !adds && hit.neuron && hit.part != Hit::Part::Name &&
                           scene().network().layers[hit.layer].isInput() && !scene().snapshot->rule().learns;
    const Setup& setup = scene().state().setup;
    if (const auto low = setsInput && !preparesInputs(setup) ? falseValue(setup) : std::nullopt)
        m_editor.setValues(*hit.neuron, {probeValue(setup, *hit.neuron) == 1 ? *low : 1});
    else if (setsInput || hit.weight)
        typeValue();
}

void NetworkCanvas::useGrip(Grip::Kind kind, QPoint globalAt)
{
    using enum Grip::Kind;
    const Hit hit = m_hovered;
    if (kind == Fewer || kind == More) {
        const bool isLast = kind == Fewer && scene().network().layers[hit.layer].size == 1;
        m_editor.resizeBy(hit.layer, kind == More ? 1 : -1);
        if (isLast) // Or a second click would shrink whichever layer took its number.
            m_hovered = {};
    } else if (kind == Cut) {
        m_hovered = {};
        m_editor.remove({.weight = hit.weight});
    } else if (kind == NextLayer) {
        m_hovered = {};
        m_editor.addLayer();
    } else if (kind == Templates) {
        emit templatesWanted(globalAt);
    } else {
        m_editor.select({.layers = {hit.layer}});
        if (kind == Activation)
            emit activationWanted();
        else
            emit menuWanted(globalAt);
    }
}

void NetworkCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    hoverAt(event->position());
    const Hit hit = m_hovered;
    const bool setsInput = hit.neuron && hit.part != Hit::Part::Name &&
                           scene().network().layers[hit.layer].isInput() && !scene().snapshot->rule().learns;
    if (event->button() != Qt::LeftButton || hit.grip || hit.weight || setsInput || isOnStage()) {
        mousePressEvent(event);
    } else if (hit.link >= 0) {
        emit tableWanted();
    } else if (hit.layer >= 0 || hit.annotation) {
        m_editor.select(hit.neuron       ? Selection{.neurons = {*hit.neuron}}
                        : hit.layer >= 0 ? Selection{.layers = {hit.layer}}
                                         : Selection{.annotation = hit.annotation});
        typeName();
    } else if (hit.isEmptySpace() && isAmongInputs(event->position())) {
        addInput();
    } else if (hit.isEmptySpace()) {
        addNeuron();
    }
}

bool NetworkCanvas::isAmongInputs(QPointF point) const
{
    const Network& network = scene().network();
    const double x = transform().inverted().map(point).x();
    return network.layers.empty() || std::ranges::any_of(network.inputLayers(), [&](int layer) {
               return x < diagram().columns[layer].bounds.right() + 30;
           });
}

QPointF NetworkCanvas::placeInHand() const
{
    if (m_menuPlace || m_pointer)
        return m_menuPlace ? *m_menuPlace : *m_pointer;
    return transform().map(clearOfNeurons(diagram(), transform().inverted().map(stage().center()), 90));
}

Snap NetworkCanvas::placeForNeuron(QPointF point) const
{
    Snap snap = snappedAmong(diagram(), transform().inverted().map(point), 14 / transform().m11());
    snap.at = clearOfNeurons(diagram(), snap.at, 44);
    return snap;
}

void NetworkCanvas::addNeuron()
{
    m_editor.drawNeuron(diagram(), placeForNeuron(placeInHand()).at);
}

void NetworkCanvas::addInput()
{
    if (m_menuPlace || m_pointer)
        m_editor.drawInput(diagram(), placeForNeuron(placeInHand()).at);
    else
        m_editor.addInputs();
}

void NetworkCanvas::addArrow()
{
    const QPointF at = transform().inverted().map(placeInHand());
    m_editor.annotate(diagram(), scene().view.diagram.annotations.size(),
                      {keptPlace(at), {}, keptPlace(at + QPointF(80, 0))});
}

void NetworkCanvas::wheelEvent(QWheelEvent* event)
{
    event->accept();
    const double notches = event->angleDelta().y() / 120.0;
    if (m_drag || notches == 0)
        return;
    hoverAt(event->position());
    const Hit hit = m_hovered;
    const bool setsInput =
        hit.neuron && scene().network().layers[hit.layer].isInput() && !scene().snapshot->rule().learns;
    // A weight that slides under the pointer in the middle of zooming must not start to change.
    const bool isZooming = m_sinceZoom.isValid() && m_sinceZoom.elapsed() < 400;
    const auto* wire = hit.weight ? diagram().wireOf(*hit.weight) : nullptr;
    const bool isOnLabel = wire && wire->label.contains(transform().inverted().map(event->position()));
    if ((!isOnLabel && !setsInput) || isZooming || event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.2, notches), event->position());
        m_sinceZoom.start();
        return;
    }
    m_notchesOwed += notches; // A touchpad sends a notch in small parts.
    const double whole = std::trunc(m_notchesOwed);
    if (whole == 0)
        return;
    m_notchesOwed -= whole;
    if (!m_scrolling.isActive())
        m_editor.session().beginGesture();
    m_scrolling.start();
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.01 : 0.1;
    const double old = setsInput ? typedValues(scene().state().setup, *hit.neuron).front()
                                 : scene().network().weight(*hit.weight);
    const double value = std::abs(old) < 1e9 ? snapped(old + whole * step, 0.01) : old;
    if (setsInput)
        m_editor.setValues(*hit.neuron, {value});
    else
        m_editor.setWeight(*hit.weight, value);
}

void NetworkCanvas::endScrolling()
{
    if (!m_scrolling.isActive())
        return;
    m_scrolling.stop();
    m_editor.session().endGesture();
}

void NetworkCanvas::enterEvent(QEnterEvent*)
{
    emit pointerCrossed(true);
}

void NetworkCanvas::leaveEvent(QEvent*)
{
    emit pointerCrossed(false);
    endScrolling();
    m_pointer.reset();
    m_heldBar.reset();
    m_hovered = {};
    m_editor.session().setHover({});
    update();
}

void NetworkCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_drag)
        return;
    const Hit hit = event->reason() == QContextMenuEvent::Mouse ? hitAt(event->pos()) : Hit();
    const Selection& selection = m_editor.selection();
    const bool isSelected = selection.hasWhole(hit.layer) ||
                            (hit.neuron && std::ranges::count(selection.neurons, *hit.neuron) > 0);
    if (event->reason() == QContextMenuEvent::Mouse && !isSelected) {
        m_editor.select(
            hit.neuron ? Selection{.neurons = {*hit.neuron}}
            : hit.layer >= 0
                ? Selection{.layers = {hit.layer}}
                : Selection{.weight = hit.weight, .link = hit.link, .annotation = hit.annotation});
    }
    if (event->reason() == QContextMenuEvent::Mouse)
        setMenuPlace(event->pos());
    emit menuWanted(event->globalPos());
}

} // namespace nc
