#include "ui/editor/overlay.h"

#include "ui/diagram/glyph.h"
#include "ui/diagram/neurons.h"
#include "ui/diagram/pictures.h"
#include "ui/editor/network_canvas.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"

#include <QPainter>

namespace nc {

namespace {

bool isInBar(const Grip& grip)
{
    return grip.kind <= Grip::Kind::Menu;
}

void paintInvitation(QPainter& painter, const QRectF& rect, bool isEmpty, bool isHovered)
{
    const QColor blue = theme()(Colour::Positive);
    painter.setPen(QPen(blue, 1.5, Qt::DashLine));
    painter.setBrush(theme()(Colour(Colour::Positive).pale(isHovered ? 0.14 : 0.05)));
    painter.drawRoundedRect(rect, 14, 14);
    Typeset(markup(isEmpty ? Message::tr("+ Inputs") : Message::tr("+ Output neuron")),
            {15 * magnification(), true})
        .paintAt(painter, rect.center(), Qt::AlignCenter, blue);
    Typeset(isEmpty ? escaped(firstStepsHint({}).toStdString())
                    : markup(Message::tr("Now a neuron to answer.")),
            {13 * magnification()})
        .paintAt(painter, {rect.center().x(), rect.top() - 10}, Qt::AlignBottom, theme().muted);
}

void paintSign(QPainter& painter, const Grip& grip, const QColor& ink)
{
    const QPointF at = grip.rect.center();
    painter.setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap));
    const auto stroke = [&](QPointF half) { painter.drawLine(at - half, at + half); };
    if (grip.kind == Grip::Kind::Fewer || grip.kind == Grip::Kind::More)
        stroke({4.5, 0});
    if (grip.kind == Grip::Kind::More)
        stroke({0, 4.5});
    if (grip.kind == Grip::Kind::Cut) {
        stroke({3, 3});
        stroke({3, -3});
    }
    if (const double size = grip.rect.width() / 17;
        grip.kind == Grip::Kind::Port || grip.kind == Grip::Kind::Outlet)
        painter.drawPolyline(QPolygonF(
            {at + size * QPointF(-1.5, -3.5), at + size * QPointF(2.5, 0), at + size * QPointF(-1.5, 3.5)}));
    if (grip.kind == Grip::Kind::Menu) {
        painter.setPen(QPen(ink, 2.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(QPolygonF({at - QPointF(5, 0), at, at + QPointF(5, 0)}));
    }
}
} // namespace

QString Grip::tip() const
{
    const std::array tips{
        Message::tr("One neuron fewer"),
        Message::tr("One neuron more"),
        Message::tr("Choose the activation"),
        Message::tr("Rename, freeze, lattice and more"),
        Message::tr("Drag to another layer to connect them, or to empty space for a new layer"),
        Message::tr("Cut this wire"),
        Message::tr("Drag to another neuron to connect them, or to empty space for a new neuron"),
        Message(),
        Message()};
    return plain(tips[static_cast<std::size_t>(kind)]);
}

std::vector<Grip> layerGrips(const Layer& layer, const QRectF& frame, const QRectF& canvas, QPointF barCentre)
{
    using enum Grip::Kind;
    std::vector kinds{Fewer, More, Activation, Menu};
    if (layer.isInput())
        std::erase(kinds, Activation);
    QRectF bar = centredAt(barCentre, {Grip::size * static_cast<double>(kinds.size()), Grip::size});
    bar.moveLeft(std::max(1.0, std::min(bar.left(), canvas.right() - bar.width() - 1)));
    if (bar.top() < 1) // With no room above, it must not hide the first neuron.
        bar.moveTopLeft(bar.top() < -8 ? QPointF(frame.right() - 4, 1) : QPointF(bar.left(), 1));
    std::vector<Grip> grips;
    grips.reserve(kinds.size());
    for (const Grip::Kind kind : kinds)
        grips.push_back({kind,
                         {bar.left() + Grip::size * static_cast<double>(grips.size()), bar.top(), Grip::size,
                          Grip::size}});
    grips.push_back({Port, centredAt({frame.right() + 2, frame.center().y()}, {17, 17})});
    return grips;
}

std::vector<Grip> startingGrips(const Network& network, const QRectF& canvas)
{
    if (!network.outputLayers().empty())
        return {};
    if (!network.layers.empty())
        return {{Grip::Kind::NextLayer,
                 centredAt({canvas.width() * 0.7, canvas.center().y()}, QSizeF(170, 60) * magnification())}};
    return {{Grip::Kind::NextLayer, centredAt(canvas.center(), QSizeF(170, 60) * magnification())},
            {Grip::Kind::Templates, centredAt(canvas.center() + QPointF(0, 50) * magnification(),
                                              QSizeF(220, 24) * magnification())}};
}

void paintGrips(QPainter& painter, const std::vector<Grip>& grips, const Network& network, int layer,
                std::optional<QPointF> pointer)
{
    QRectF bar;
    for (const Grip& grip : grips)
        bar |= isInBar(grip) ? grip.rect : QRectF();
    painter.setPen(QPen(theme()(Colour(Colour::Muted).pale(0.5)), 1));
    painter.setBrush(theme().paper);
    if (!bar.isNull())
        painter.drawRoundedRect(bar, 7, 7);
    for (const Grip& grip : grips) {
        const bool isHovered = pointer && grip.rect.contains(*pointer);
        QColor ink = isHovered ? theme()(Colour::Positive) : theme().ink;
        painter.setPen(Qt::NoPen);
        if (grip.kind == Grip::Kind::NextLayer) {
            paintInvitation(painter, grip.rect, network.layers.empty(), isHovered);
        } else if (grip.kind == Grip::Kind::Templates) {
            Typeset(markup(Message::tr("or start from a template")), {13 * magnification(), isHovered})
                .paintAt(painter, grip.rect.center(), Qt::AlignCenter, theme()(Colour::Positive));
        } else if (!isInBar(grip)) {
            painter.setBrush(theme()(Colour(grip.kind == Grip::Kind::Cut ? Colour::Alarm : Colour::Accent)
                                         .pale(isHovered ? 1 : 0.75)));
            painter.drawEllipse(grip.rect);
            ink = theme().paper;
        } else if (isHovered) {
            painter.setBrush(theme()(Colour(Colour::Positive).pale(0.12)));
            painter.drawRoundedRect(grip.rect.adjusted(2, 2, -2, -2), 5, 5);
        }
        if (grip.kind == Grip::Kind::Activation)
            paintActivationGlyph(painter, *network.layers[layer].activation,
                                 centredAt(grip.rect.center(), {18, 11}), ink);
        else
            paintSign(painter, grip, ink);
    }
}

void paintSelection(QPainter& painter, const DiagramLayout& layout, const Selection& selection,
                    int hoveredLayer)
{
    const QColor halo = theme()(Colour(Colour::Accent).pale(0.3));
    for (const DiagramLayout::Column& column : layout.columns) {
        const bool isSelected = selection.hasWhole(column.layer);
        if (!isSelected && (column.layer != hoveredLayer || column.isScattered))
            continue;
        painter.setPen(QPen(isSelected ? theme()(Colour(Colour::Accent).pale(0.6)) : theme().faint, 1.4));
        painter.setBrush(isSelected ? theme()(Colour(Colour::Accent).pale(0.06)) : theme().window);
        if (!column.isScattered)
            painter.drawRoundedRect(layout.frameOf(column.layer), 14, 14);
        for (const DiagramLayout::Node& node :
             layout.nodesOf(column.layer).first(column.isScattered ? column.nodeCount : 0))
            painter.drawRoundedRect(layout.frameOf(node), 14, 14);
    }
    painter.setPen(QPen(halo, 11, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(halo);
    for (const NeuronId neuron : selection.neurons) {
        if (const auto* node = layout.nodeOf(neuron))
            painter.drawEllipse(node->rect());
    }
    if (const auto* wire = selection.weight ? layout.wireOf(*selection.weight) : nullptr)
        painter.drawPolyline(wire->line);
    for (const DiagramLayout::Wire& wire : layout.wires) {
        if (selection.link >= 0 && wire.id.link == selection.link)
            painter.drawPolyline(wire.line);
    }
    if (const auto* bundle = layout.bundleOf(selection.link))
        painter.drawRect(bundle->picture);
}

void paintAnnotationHandles(QPainter& painter, const DiagramLayout& layout, const DiagramLook& look,
                            std::optional<std::size_t> selected)
{
    if (!selected || *selected >= layout.annotations.size())
        return;
    painter.setPen(QPen(theme().accent, 1));
    painter.setBrush(theme()(Colour(Colour::Accent).pale(0.15)));
    if (const auto& [at, text, tip] = look.annotations[*selected]; tip) {
        painter.drawEllipse(QPointF(at.x, at.y), 7, 7);
        painter.drawEllipse(QPointF(tip->x, tip->y), 7, 7);
    } else {
        painter.drawRoundedRect(layout.annotations[*selected].adjusted(-5, -3, 5, 3), 4, 4);
    }
}

void paintRim(QPainter& painter, const DiagramLayout& layout, NeuronId neuron)
{
    if (const auto* node = layout.nodeOf(neuron)) {
        painter.setPen(QPen(theme()(Colour(Colour::Accent).pale(0.35)), 14));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(node->centre, std::max(node->radius, 14.0), std::max(node->radius, 14.0));
    }
}

void paintEnlargedResponse(QPainter& painter, const Scene& scene, const QRectF& canvas, QPointF pointer)
{
    const Network& network = scene.network();
    const std::optional<NeuronId> neuron = scene.hover.neuron;
    // A lone neuron's response is the main plot itself.
    if (!neuron || network.layers[neuron->layer].isInput() ||
        (network.outputSize() == 1 && network.layerCount() - std::ssize(network.inputLayers()) == 1))
        return;
    const Responses responses(scene, 56);
    if (responses.isEmpty())
        return;
    const double side = std::clamp(canvas.height() / 2 - 24, 60.0, 220.0); // Clear of a lone output.
    QRectF card(canvas.right() - side - 14, 2, side + 12, side + 12);
    if (pointer.x() > card.left() - 70)
        card.moveLeft(2);
    painter.setPen(QPen(theme()(Colour(Colour::Accent).pale(0.6)), 1));
    painter.setBrush(theme().paper);
    painter.drawRoundedRect(card, 7, 7);
    responses.paint(painter, *neuron, {card.left() + 6, card.top() + 6, side, side}, false, theme());
    elided(neuronLabel(network, *neuron), {13 * magnification()}, side)
        .paintAt(painter, card.topLeft() + QPointF(10, 7), Qt::AlignLeft | Qt::AlignTop, theme().ink);
}

} // namespace nc
