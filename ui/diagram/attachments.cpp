#include "ui/diagram/attachments.h"

#include "ui/diagram/neurons.h"
#include "ui/plot/geometry.h"

#include <array>
#include <numbers>

namespace nc {

namespace {
using AttachedNode = DiagramLayout::Node;

void shapeStub(DiagramLayout::Wire& wire, const DiagramLayout& layout, const AttachedNode& node)
{
    const QPointF outward = unitOf(node.biasSide);
    // A slanting stub ends under its label, whose corners are round.
    const bool runsOn = layout.isLive() && layout.fit.detail == DiagramLayout::Detail::Weights &&
                        node.biasSide.x() * node.biasSide.y() != 0;
    wire.line = {node.centre + outward * (node.radius + layout.stubLength() + (runsOn ? 8 : 0)),
                 node.centre + outward * node.radius};
}

/// Those parts of a small circle that lie outside the neuron.
void shapeLoop(DiagramLayout::Wire& wire, const DiagramLayout& layout, const AttachedNode& node)
{
    const double radius = node.radius * (layout.isLive()                                ? 0.62
                                         : layout.columns[node.id.layer].nodeCount == 1 ? 1.45
                                                                                        : 0.85);
    const double distance = node.radius + (layout.isLive() ? 0.48 : 0.62) * radius;
    const double gap = std::acos((distance * distance + radius * radius - node.radius * node.radius) /
                                 (2 * distance * radius));
    const double angle = std::atan2(node.loopSide.y(), node.loopSide.x());
    wire.line = arc(node.centre + unitOf(node.loopSide) * distance, radius, angle - std::numbers::pi + gap,
                    angle + std::numbers::pi - gap);
}

class SideChooser {
public:
    explicit SideChooser(DiagramLayout& layout) : m_layout(layout), m_taken(layout.annotations)
    {
        for (const DiagramLayout::Column& column : layout.columns) {
            if (column.bias)
                m_taken.push_back(centredAt(*column.bias, {layout.biasSize(), layout.biasSize()}));
            if (column.title)
                m_taken.push_back(centredAt(*column.title - QPointF(0, layout.lineHeight() / 2),
                                            {4 * layout.type(), layout.lineHeight()}));
        }
    }

    /// Something that can stand on several sides, the likeliest first.
    struct Part {
        QPointF& side;
        std::vector<QPointF> sides;
        std::function<std::vector<QRectF>()> rooms; ///< What it takes up on its present side.
    };

    /// Gives the parts of one neuron the sides that are clearest for all of them together.
    void choose(const std::vector<Part>& parts, const AttachedNode& node)
    {
        std::vector<std::vector<Option>> options;
        for (const Part& part : parts) {
            options.emplace_back();
            for (const QPointF side : part.sides) {
                part.side = side;
                Option option{side, part.rooms(), 0.01 * static_cast<double>(options.back().size())};
                for (const QRectF& room : option.rooms)
                    option.cost += crowdingOf(room, node);
                options.back().push_back(std::move(option));
            }
        }
        Choice best{{}, infinity};
        search(options, {}, best);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            parts[i].side = best.options[i]->side;
            for (const QRectF& room : best.options[i]->rooms) {
                m_taken.push_back(room);
                m_layout.bounds |= room;
            }
        }
    }

private:
    struct Option {
        QPointF side;
        std::vector<QRectF> rooms;
        double cost = 0;
    };
    struct Choice {
        std::vector<const Option*> options;
        double cost = 0;
    };

    static bool clash(const Option& a, const Option& b)
    {
        return a.side == b.side || std::ranges::any_of(a.rooms, [&](const QRectF& room) {
                   return std::ranges::any_of(b.rooms,
                                              [&](const QRectF& other) { return other.intersects(room); });
               });
    }

    static void search(const std::vector<std::vector<Option>>& options, const Choice& sofar, Choice& best)
    {
        if (sofar.cost >= best.cost)
            return;
        if (sofar.options.size() == options.size()) {
            best = sofar;
            return;
        }
        for (const Option& option : options[sofar.options.size()]) {
            Choice next = sofar;
            next.cost +=
                option.cost +
                10.0 * static_cast<double>(std::ranges::count_if(
                           sofar.options, [&](const Option* other) { return clash(*other, option); }));
            next.options.push_back(&option);
            search(options, next, best);
        }
    }

    double crowdingOf(const QRectF& room, const AttachedNode& owner) const
    {
        double cost = 10.0 * static_cast<double>(std::ranges::count_if(
                                 m_taken, [&](const QRectF& other) { return other.intersects(room); }));
        for (const AttachedNode& node : m_layout.nodes)
            cost += node.id != owner.id && node.rect().intersects(room) ? 20 : 0;
        for (const DiagramLayout::Wire& wire : m_layout.wires) {
            const bool passes = !wire.isStub && !wire.isLoop && !wire.isThreshold && !wire.isLeftOut &&
                                !clippedStretches(wire.line, room.adjusted(-3, -3, 3, 3)).empty();
            cost += passes ? 1 : 0;
        }
        return cost;
    }

    DiagramLayout& m_layout;
    std::vector<QRectF> m_taken;
};

void chooseSides(DiagramLayout& layout, const Network& network)
{
    const auto [n, ne, e, se, s, sw, w, nw] =
        std::array<QPointF, 8>{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    const auto thick = [](QPointF a, QPointF b) { return QRectF(a, b).normalized().adjusted(-1, -1, 1, 1); };
    SideChooser chooser(layout);
    for (AttachedNode& node : layout.nodes) {
        if (layout.columns[node.id.layer].form != DiagramLayout::Column::Form::Stack)
            continue;
        std::vector<SideChooser::Part> parts;
        if (network.layers[node.id.layer].isInput()) {
            parts.push_back({node.nameSide, {w, n, s, nw, sw, e}, [&] {
                                 return std::vector{nameRoom(layout, network, node)};
                             }});
        } else if (network.isOutput(node.id.layer)) {
            parts.push_back({node.nameSide, {e, se, ne, s, n, w}, [&] {
                                 const QLineF arrow = outputArrow(layout, node);
                                 return std::vector{nameRoom(layout, network, node),
                                                    thick(arrow.p1(), arrow.p2())};
                             }});
        }
        for (DiagramLayout::Wire& wire : layout.wires) {
            if (wire.id.neuron == node.id && wire.isLoop) {
                parts.push_back({node.loopSide, {ne, n, nw, se, s, sw}, [&] {
                                     shapeLoop(wire, layout, node);
                                     return std::vector{labelRoom(layout, wire), wire.line.boundingRect()};
                                 }});
            } else if (wire.id.neuron == node.id && wire.isStub && !wire.isLeftOut) {
                parts.push_back({node.biasSide, {n, s, nw, ne, sw, se, w, e}, [&] {
                                     shapeStub(wire, layout, node);
                                     return std::vector{labelRoom(layout, wire),
                                                        thick(wire.line[0], wire.line[1])};
                                 }});
            }
        }
        if (!readingRoom(layout, network, node).isNull())
            parts.push_back({node.readingSide, {s, n, se, sw, ne, nw, e, w}, [&] {
                                 return std::vector{readingRoom(layout, network, node)};
                             }});
        // A layer that is still in line keeps its usual look.
        if (const DiagramLayout::Column& column = layout.columns[node.id.layer];
            column.nodeCount > 1 && !column.isScattered) {
            for (SideChooser::Part& part : parts)
                part.sides = {part.side};
        }
        chooser.choose(parts, node);
    }
}
} // namespace

void attachToNeurons(DiagramLayout& layout, const Network& network)
{
    constexpr std::size_t mostWiresAvoided = 300;
    for (AttachedNode& node : layout.nodes) {
        const DiagramLayout::Column& column = layout.columns[node.id.layer];
        const bool hasBiasLabel = column.above > layout.stubLength();
        node.nameSide = {network.layers[node.id.layer].isInput() ? -1.0 : 1.0, 0};
        if (!hasBiasLabel) // Upright, it would seem to join the neuron above.
            node.biasSide = {-1, -1};
        if (column.form == DiagramLayout::Column::Form::Ring)
            node.loopSide = node.centre - column.bounds.center();
        else if (hasBiasLabel)
            node.loopSide = {1, -0.62};
        else if (!layout.isLive())
            node.loopSide = column.nodeCount == 1 ? QPointF(0, -1) : QPointF(0.5, -1);
    }
    if (layout.isByHand && layout.wires.size() <= mostWiresAvoided)
        chooseSides(layout, network);
    for (DiagramLayout::Wire& wire : layout.wires) {
        if (wire.isStub)
            shapeStub(wire, layout, *layout.nodeOf(wire.id.neuron));
        else if (wire.isLoop)
            shapeLoop(wire, layout, *layout.nodeOf(wire.id.neuron));
        else if (wire.isThreshold)
            wire.line = QPolygonF(2, layout.nodeOf(wire.id.neuron)->centre);
    }
}

QRectF nameRoom(const DiagramLayout& layout, const Network& network, const AttachedNode& node)
{
    QSizeF size(nameWithin(network, node.id, layout.type()).size().width(), layout.lineHeight());
    if (network.layers[node.id.layer].isInput())
        return node.beside(node.nameSide, node.nameSide.y() == 0 ? 7 : 2, size);
    if (layout.isLive() && layout.fit.hasValues && !layout.fit.isNarrow)
        size.rwidth() += 1.4 * layout.type() + layout.numberWidth();
    return node.beside(node.nameSide, outputArrow(layout, node).length() + (node.nameSide.y() == 0 ? 5 : 1),
                       size);
}

QLineF outputArrow(const DiagramLayout& layout, const AttachedNode& node)
{
    const DiagramLayout::Column& column = layout.columns[node.id.layer];
    const QPointF rim = node.centre + unitOf(node.nameSide) * node.radius;
    return {rim, rim + unitOf(node.nameSide) *
                           (DiagramLayout::arrowLength + column.lead + std::min(column.reach, 26.0))};
}

QRectF readingRoom(const DiagramLayout& layout, const Network& network, const AttachedNode& node)
{
    const int layer = node.id.layer;
    if (network.layers[layer].isInput() || layout.columns[layer].form != DiagramLayout::Column::Form::Stack)
        return {};
    const bool isNamed = showsNames(layout, network, layer) && !network.isOutput(layer) &&
                         !holdsItsName(layout, network, node);
    const bool hasValue = layout.hasReadings() && layout.fit.hasValues;
    if (!hasValue && !isNamed)
        return {};
    double width = isNamed ? nameWithin(network, node.id, layout.type()).size().width() : 0;
    if (hasValue)
        width = std::max(layout.readingWidth(), width + 1.4 * layout.type() + layout.numberWidth());
    return node.beside(node.readingSide, node.readingSide.y() == 0 ? 6 : 2,
                       {width, 0.9 * layout.lineHeight()});
}

QRectF labelRoom(const DiagramLayout& layout, const DiagramLayout::Wire& wire)
{
    const AttachedNode& node = *layout.nodeOf(wire.id.neuron);
    const QSizeF size = layout.labelSize();
    if (wire.isThreshold)
        return centredAt(node.centre + QPointF(0, layout.isLive() ? 0.3 * node.radius : 0),
                         {1.8 * node.radius, size.height()});
    if (wire.isStub)
        return node.beside(node.biasSide, layout.stubLength(),
                           size + QSizeF(layout.isLive() ? 1.7 * layout.type() : 0, 0));
    const QPointF outward = unitOf(wire.at(0.5) - node.centre);
    if (layout.isLive())
        return centredAt(wire.at(0.5) +
                             QPointF(outward.x() * 0.5 * size.width(), outward.y() * 0.3 * size.height()),
                         size);
    const QSizeF reach = (size + (wire.delay ? wire.delay->size() : QSizeF(0, 0))) / 2 + QSizeF(3, 4);
    return centredAt(wire.at(0.5) + QPointF(outward.x() * reach.width(), outward.y() * reach.height()) /
                                        std::max(std::abs(outward.x()), std::abs(outward.y())),
                     size);
}

bool holdsItsName(const DiagramLayout& layout, const Network& network, const AttachedNode& node)
{
    const DiagramLayout::Wire* bias = layout.isLive() ? nullptr : layout.wireOf({node.id});
    return !layout.isLive() && !(bias && bias->isThreshold) &&
           nameWithin(network, node.id, layout.type()).size().width() < 1.7 * node.radius &&
           layout.type() < 1.3 * node.radius;
}

} // namespace nc
