#include "ui/diagram/link_painter.h"

#include "ui/diagram/pictures.h"
#include "ui/plot/geometry.h"
#include "ui/plot/mark_painter.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <QPainter>

#include <ranges>

namespace nc {

const Trace::Line* lineInHand(const Scene& scene)
{
    const Trace* next = scene.pending();
    return next && scene.phase >= 0 && scene.phase < std::ssize(next->lines) ? &next->lines[scene.phase]
                                                                             : nullptr;
}

LinkPainter::LinkPainter(QPainter& painter, const DiagramLayout& layout, const Scene& scene,
                         const Theme& theme, Captions& captions)
    : m_painter(painter), m_layout(layout), m_scene(scene), m_network(scene.network()), m_theme(theme),
      m_captions(captions), m_line(lineInHand(scene))
{
    for (const auto& wire : layout.wires)
        m_largest = std::max(m_largest, std::abs(m_network.weight(wire.id)));
}

void LinkPainter::paintWires()
{
    for (const auto& wire : m_layout.wires) {
        if (const auto halo = haloOf(wire.id)) {
            m_painter.setPen(QPen(m_theme(*halo), wire.isLabelled ? 13 : 8));
            m_painter.drawPolyline(wire.line);
        }
    }
    for (const auto& bundle : m_layout.bundles)
        paintBundle(bundle);
    for (const auto& wire : m_layout.wires) {
        if (!wire.isThreshold)
            paintWire(wire);
    }
}

void LinkPainter::paintWeights()
{
    std::vector<bool> showsLock(m_network.links.size());
    for (const auto& wire :
         m_layout.wires | std::views::reverse) { // A bias has only one place, so it goes first.
        if (wire.id == m_scene.hover.weight || wire.isThreshold)
            continue;
        if (wire.isLabelled || m_scene.isSingledOut(wire.id.neuron) ||
            (m_line && std::ranges::count(m_line->path, wire.id) > 0)) {
            paintWeight(wire);
        } else if (!wire.id.isBias() && m_network.isFrozen(wire.id) && !showsLock[wire.id.link]) {
            showsLock[wire.id.link] = m_network.links[wire.id.link].frozen;
            paintLock(wire.at(0.5));
        }
    }
    paintPointedWeight();
}

void LinkPainter::paintPointedWeight()
{
    if (const auto* wire = m_scene.hover.weight ? m_layout.wireOf(*m_scene.hover.weight) : nullptr)
        paintWeight(*wire, true);
}

std::optional<Colour> LinkPainter::haloOf(int link, int targetLayer) const
{
    using enum Trace::Phase;
    if (const auto& problem = m_scene.snapshot->problem; problem && link >= 0 && problem->link == link)
        return Colour(Colour::Alarm).pale(0.25);
    if (!m_line || !m_line->path.empty())
        return std::nullopt;
    const bool passesForward =
        (m_line->phase == Sum || m_line->phase == Output) && m_line->layer == targetLayer;
    const bool passesBack = m_line->phase == Backward && link >= 0 &&
                            m_network.links[link].from == m_line->layer && !m_network.links[link].delayed;
    return passesForward || passesBack ? std::optional(Colour(Colour::Accent).pale(0.2)) : std::nullopt;
}

std::optional<Colour> LinkPainter::haloOf(WeightId id) const
{
    if (id == m_scene.hover.weight)
        return Colour(Colour::Accent).pale(0.45);
    // The rest of a chain steps back while one of its factors is pointed at.
    if (m_line && std::ranges::count(m_line->path, id) > 0)
        return Colour(Colour::Accent).pale(m_scene.hover == Hover() ? 0.35 : 0.1);
    return haloOf(id.link, id.neuron.layer);
}

Colour LinkPainter::colourOf(WeightId id) const
{
    const double weight = withoutSpeck(m_network.weight(id));
    return weight == 0 ? Colour(Colour::Muted).pale(0.5) : Colour::ofValue(std::copysign(1, weight));
}

void LinkPainter::paintWire(const DiagramLayout::Wire& wire)
{
    const double weight = m_network.weight(wire.id);
    const bool isThin =
        wire.hasArrow && (!m_layout.isByHand || wire.id.isBias() || m_network.links[wire.id.link].delayed);
    const double widest = isThin ? (wire.isLabelled ? 2.2 : 1.2) : wire.isLabelled ? 5.5 : 3.5;
    const double width = 1 + widest * std::abs(weight) / m_largest;
    const bool isAside = !wire.isLabelled && m_scene.hover.neuron && !m_scene.isSingledOut(wire.id.neuron) &&
                         !m_network.layers[m_scene.hover.neuron->layer].isInput();
    const QColor colour = m_theme(colourOf(wire.id).pale(isAside ? 0.25 : 1));
    const bool isHollow = m_theme.isGrey && weight < 0;
    QPen pen(isHollow ? m_theme(Colour::Positive) : colour, width + (isHollow ? 2 : 0), Qt::SolidLine,
             wire.hasArrow || wire.isStub ? Qt::FlatCap : Qt::SquareCap);
    if (!wire.id.isBias() && m_network.links[wire.id.link].delayed)
        pen.setDashPattern({6 / pen.widthF(), 3.5 / pen.widthF()});
    m_painter.setPen(pen);
    QPolygonF line = wire.line;
    if (wire.hasArrow) {
        const double head = 8 + 1.8 * width;
        const QPointF from = shortenForHead(line, head);
        m_painter.drawPolyline(line);
        paintHead(m_painter, from, wire.line.last(), head, colour);
    } else if (line.size() == 2) { // Qt has a far quicker way with a single line.
        m_painter.drawLine(line[0], line[1]);
    } else {
        m_painter.drawPolyline(line);
    }
    if (isHollow) {
        m_painter.setPen(QPen(m_theme.paper, width, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawPolyline(line);
    }
    if (m_line && m_line->phase == Trace::Phase::Backward && wire.id != m_scene.hover.weight &&
        haloOf(wire.id))
        paintHead(m_painter, wire.at(0.2), wire.at(0.01), 15, m_theme.accent);
}

void LinkPainter::paintWeight(const DiagramLayout::Wire& wire, bool isPointedAt)
{
    const double weight = m_network.weight(wire.id) * (wire.isThreshold ? -1 : 1);
    const double padding = 0.7 * m_layout.type();
    const double room = wire.label.width() - padding;
    // A weight is never left blank: where not even two digits fit, the label grows.
    Typeset text = m_captions.number(weight, room, wire.isStub ? "$b$" : wire.isThreshold ? "$θ$" : "");
    if (text.size().isEmpty())
        text = m_captions.set(rounded(weight, 2));
    QRectF rect = centredAt(wire.label.center(),
                            {std::max(wire.isThreshold ? wire.label.width() : 2.4 * m_layout.type(),
                                      text.size().width() + padding),
                             wire.label.height()});
    if (wire.isStub) // A short one still touches its stub.
        rect.translate(
            m_layout.nodeOf(wire.id.neuron)->biasSide.x() * (rect.width() - wire.label.width()) / 2, 0);
    const auto isCovered = [&](const DiagramLayout::Node& node) {
        const double rim = 0.25 * node.radius;
        return node.rect().adjusted(rim, rim, -rim, -rim).intersects(rect);
    };
    if (isPointedAt ? !m_captions.areReadable()
                    : std::ranges::any_of(m_layout.nodes, isCovered) || !m_captions.claim(rect))
        return;
    const Trace* next = m_scene.pending();
    const bool isAboutToChange = next && m_scene.hasReached(Trace::Phase::Update, wire.id.neuron.layer) &&
                                 next->after.contains(wire.id) &&
                                 next->after.weight(wire.id) != m_network.weight(wire.id);
    // The rim has the wire's colour, so the label reads as a swelling of it.
    m_painter.setPen(QPen(m_theme(isPointedAt ? Colour::Accent : colourOf(wire.id)), 1.4));
    m_painter.setBrush(m_network.isFrozen(wire.id) ? m_theme.window : m_theme.paper);
    m_painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    text.paintAt(m_painter, rect.center(), Qt::AlignCenter, isAboutToChange ? m_theme.accent : m_theme.ink);
    if (m_network.isFrozen(wire.id))
        paintLock(rect.topRight() + QPointF(2, 2));
}

void LinkPainter::paintBundle(const DiagramLayout::Bundle& bundle)
{
    const Link& link = m_network.links[bundle.link];
    const QRectF from = m_layout.columns[link.from].bounds.adjusted(-5, 0, 5, 0);
    const QRectF to = m_layout.columns[link.to].bounds.adjusted(-5, 0, 5, 0);
    const QRectF& picture = bundle.picture;
    const std::optional<Colour> halo = haloOf(bundle.link, link.to);
    if (!link.delayed && from.right() < picture.left() && picture.right() < to.left()) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme(halo.value_or(Colour(Colour::Faint).pale(0.5))));
        m_painter.drawPolygon(
            QPolygonF({from.topRight(), picture.topLeft(), picture.topRight(), to.topLeft(), to.bottomLeft(),
                       picture.bottomRight(), picture.bottomLeft(), from.bottomRight()}));
        const QPointF middle =
            (QPointF(picture.right(), picture.center().y()) + QPointF(to.left(), to.center().y())) / 2;
        paintHead(m_painter, middle, middle + QPointF(6, 0), 12, m_theme.muted);
    } else {
        const auto join = [&](const QRectF& a, const QRectF& b, double offset) {
            const auto rimOf = [&](const QRectF& rect, QPointF toward) {
                const QLineF way(rect.center(), toward);
                return clipped(way.translated(offset * QPointF(way.dy(), -way.dx()) /
                                              std::max(way.length(), 1.0)),
                               rect)
                    .value_or(way);
            };
            const QLineF out = rimOf(a, b.center());
            const QLineF whole(out.p1(), out.p1() + b.center() - a.center());
            paintArrow(m_painter, halo ? m_theme(Colour(halo->role)) : m_theme.muted, 2, out.p2(),
                       clipped(whole, b).value_or(whole).p1(), link.delayed ? Qt::DashLine : Qt::SolidLine);
        };
        const QRectF around = picture.adjusted(-5, -5, 5, 5);
        join(from, around, link.from == link.to ? 26 : 0);
        join(around, to, link.from == link.to ? 26 : 0);
    }
    paintHeat(m_painter, weightShades(link), picture, m_theme);
    m_painter.setPen(QPen(m_theme.muted, 1.2));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(picture);
    m_captions.write(
        m_captions.set(m_layout.fit.isNarrow
                           ? "$\\b{W}$"
                           : QString("$\\b{W}$ %1×%2").arg(link.weights.rows()).arg(link.weights.cols())),
        {picture.center().x(), picture.bottom() + 4}, Qt::AlignTop, m_theme.ink);
    if (link.frozen)
        paintLock(picture.topLeft());
}

void LinkPainter::paintLock(QPointF centre)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.paper);
    m_painter.drawEllipse(centre, 8, 8);
    m_painter.setPen(QPen(m_theme.muted, 1.3));
    m_painter.drawRoundedRect(centredAt(centre - QPointF(0, 1.5), {5, 8}), 2.5, 2.5);
    m_painter.setBrush(m_theme.muted);
    m_painter.drawRoundedRect(centredAt(centre + QPointF(0, 2), {7.5, 5}), 1, 1);
}

} // namespace nc
