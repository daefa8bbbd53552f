// What the pointer does on the network's canvas.
#include "core/course/truth_table.h"
#include "core/experiment/edits.h"
#include "core/learning/probe.h"
#include "core/learning/rule.h"
#include "ui/editor/network_canvas.h"
#include "ui/plot/geometry.h"

#include <QApplication>
#include <QMouseEvent>

#include <ranges>

namespace nc {

NetworkCanvas::Hit NetworkCanvas::hitAt(QPointF point) const
{
    for (const Grip& grip : grips()) {
        if (!grip.rect.adjusted(-1, -2, 1, 3).contains(point))
            continue;
        if (grip.kind == Grip::Kind::Cut)
            return {.grip = grip.kind, .weight = m_hovered.weight};
        return {.grip = grip.kind, .layer = grip.kind < Grip::Kind::Cut ? layerWithGrips() : -1};
    }
    const DiagramLayout& layout = diagram();
    const QPointF at = transform().inverted().map(point);
    if (const auto* node = layout.nodeAt(at))
        return {.neuron = node->id, .layer = node->id.layer};
    // A label that is showing holds the pointer, even over a frame or another wire.
    for (const DiagramLayout::Wire& wire : layout.wires | std::views::reverse) {
        if ((wire.isLabelled || wire.id == m_hovered.weight || scene().selected == wire.id.neuron) &&
            wire.label.contains(at))
            return {.weight = wire.id};
    }
    for (int layer = 0; layer < std::ssize(layout.columns); ++layer) {
        const auto& title = layout.columns[layer].title;
        if (layout.frameOf(layer).contains(at) ||
            (title && centredAt(*title - QPointF(0, 9), {70, 22}).contains(at)))
            return {.layer = layer};
    }
    if (const auto* bundle = layout.bundleAt(at))
        return {.link = bundle->link};
    const auto* wire = layout.wireAt(at);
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
    setCursor(m_hovered.grip == Grip::Kind::Port ? Qt::CrossCursor
              : m_hovered.grip || m_hovered.neuron || m_hovered.weight || m_hovered.link >= 0
                  ? Qt::PointingHandCursor
              : m_hovered.layer >= 0 ? Qt::OpenHandCursor
                                     : Qt::ArrowCursor);
    m_editor.session().setHover({m_hovered.neuron, m_hovered.weight});
    update();
}

void NetworkCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag)
        dragTo(event->position());
    else
        hoverAt(event->position());
}

void NetworkCanvas::mousePressEvent(QMouseEvent* event)
{
    endScrolling();
    if (m_drag || (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton))
        return;
    hoverAt(event->position());
    const Hit hit = m_hovered;
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ControlModifier);
    if (!pans && hit.grip && hit.grip != Grip::Kind::Port) {
        useGrip(*hit.grip, event->globalPosition().toPoint());
        return;
    }
    // Cells are too small to draw wires from, and layers selected together move together.
    const Selection& selection = m_editor.selection();
    const bool isCarried =
        hit.neuron && (diagram().columns[hit.layer].form == DiagramLayout::Column::Form::Cells ||
                       (selection.layers.size() > 1 && selection.hasWhole(hit.layer)));
    const Drag::Kind kind = pans                                     ? Drag::Kind::Pan
                            : hit.grip || (hit.neuron && !isCarried) ? Drag::Kind::Wire
                            : hit.layer >= 0                         ? Drag::Kind::Move
                                                                     : Drag::Kind::Band;
    m_drag = Drag{kind, event->position(), hit, transform(), diagram()};
}

void NetworkCanvas::dragTo(QPointF point)
{
    const QPointF shift = point - m_drag->pressed;
    if (!m_drag->hasMoved && shift.manhattanLength() < QApplication::startDragDistance())
        return;
    const bool begins = !std::exchange(m_drag->hasMoved, true);
    m_pointer = point;
    if (m_drag->kind == Drag::Kind::Pan) {
        m_view = m_drag->transform * QTransform::fromTranslate(shift.x(), shift.y());
    } else if (m_drag->kind == Drag::Kind::Wire) {
        hoverAt(point);
        m_drag->hasLeft = m_drag->hasLeft || (m_drag->hit.neuron ? m_hovered.neuron != m_drag->hit.neuron
                                                                 : m_hovered.layer != m_drag->hit.layer);
    } else if (m_drag->kind == Drag::Kind::Band) {
        selectWithin(transform().inverted().mapRect(QRectF(m_drag->pressed, point).normalized()));
    } else {
        if (begins && !m_editor.selection().hasWhole(m_drag->hit.layer))
            m_editor.select({.layers = {m_drag->hit.layer}});
        if (begins)
            m_editor.session().beginGesture();
        // It snaps into line with a layer that stays.
        constexpr double snap = 9;
        const QPointF from = m_drag->layout.columns[m_drag->hit.layer].bounds.center();
        QPointF to = from + shift / m_drag->transform.m11();
        for (const DiagramLayout::Column& column : m_drag->layout.columns) {
            const QPointF off = column.bounds.center() - to;
            if (!m_editor.selection().hasWhole(column.layer))
                to += QPointF(std::abs(off.x()) < snap ? off.x() : 0, std::abs(off.y()) < snap ? off.y() : 0);
        }
        m_editor.move(tr("Move"), m_drag->layout, [&](QPointF centre) { return centre + to - from; });
    }
    update();
}

void NetworkCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->buttons() != Qt::NoButton)
        return;
    const Hit target = hitAt(event->position());
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    if (!drag.hasMoved && drag.kind != Drag::Kind::Pan)
        click(drag.hit, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (drag.kind == Drag::Kind::Move)
        m_editor.session().endGesture();
    else if (drag.kind == Drag::Kind::Wire && drag.hasLeft && rect().contains(event->pos()))
        dropWire(drag, target, event->position());
    hoverAt(event->position());
}

void NetworkCanvas::dropWire(const Drag& drag, const Hit& target, QPointF point)
{
    const auto terminalOf = [&](const Hit& hit) {
        return Terminal{hit.layer,
                        drag.hit.neuron && hit.neuron ? std::optional(hit.neuron->index) : std::nullopt};
    };
    // A neuron let go just beside itself was not meant for its whole layer.
    if (target.layer == drag.hit.layer && drag.hit.neuron && !target.neuron)
        return;
    if (target.layer >= 0)
        m_editor.join(terminalOf(drag.hit), terminalOf(target));
    else if (!drag.hit.neuron)
        m_editor.addLayerAt(drag.hit.layer, drag.transform.inverted().map(point), drag.layout);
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
        if (inside.size() == column.nodeCount ||
            (!inside.empty() && column.form == DiagramLayout::Column::Form::Cells))
            selection.layers.push_back(column.layer);
        else
            selection.neurons.insert(selection.neurons.end(), inside.begin(), inside.end());
    }
    m_editor.select(std::move(selection));
}

void NetworkCanvas::click(const Hit& hit, bool adds)
{
    Selection selection = adds && !hit.weight && hit.link < 0
                              ? Selection{m_editor.selection().layers, m_editor.selection().neurons}
                              : Selection{.weight = hit.weight, .link = hit.link};
    const auto toggle = [](auto& parts, const auto& part) {
        if (std::erase(parts, part) == 0)
            parts.push_back(part);
    };
    if (hit.neuron)
        toggle(selection.neurons, *hit.neuron);
    else if (hit.layer >= 0)
        toggle(selection.layers, hit.layer);
    m_editor.select(std::move(selection));

    const bool setsInput = !adds && hit.neuron && scene().network().layers[hit.layer].isInput() &&
                           !scene().snapshot->rule().learns;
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
    const Hit hit = hitAt(event->position());
    if (event->button() != Qt::LeftButton || hit.grip || hit.neuron || hit.weight)
        mousePressEvent(event);
    else if (hit.link >= 0)
        emit tableWanted();
    else if (hit.layer >= 0)
        emit renameWanted();
    else
        fit();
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

void NetworkCanvas::leaveEvent(QEvent*)
{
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
        m_editor.select(hit.neuron       ? Selection{.neurons = {*hit.neuron}}
                        : hit.layer >= 0 ? Selection{.layers = {hit.layer}}
                                         : Selection{.weight = hit.weight, .link = hit.link});
    }
    emit menuWanted(event->globalPos());
}

bool NetworkCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        endScrolling();
        // Escape is the window's, unless there is a drag or a selection to drop.
        const bool isEscape = static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
        if (isEscape && (m_drag || !m_editor.selection().isEmpty())) {
            event->accept();
            if (event->type() == QEvent::KeyPress) {
                if (std::exchange(m_drag, std::nullopt))
                    m_editor.session().endGesture();
                m_editor.select({});
            }
            return true;
        }
    }
    return QWidget::event(event);
}

} // namespace nc
