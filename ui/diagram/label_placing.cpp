#include "ui/diagram/label_placing.h"

#include "ui/diagram/attachments.h"
#include "ui/plot/geometry.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace nc {

namespace {
using PlacedWire = DiagramLayout::Wire;

bool hasOnePlace(const PlacedWire& wire)
{
    return wire.isStub || wire.isLoop || wire.isThreshold;
}

/// Wires within a layer lie too close for a label each, so only the one from its last neuron to its first has
/// one.
bool asksForLabel(const DiagramLayout& layout, const Network& network, WeightId id)
{
    const Index size = network.layers[id.neuron.layer].size;
    return id.isBias() || network.links[id.link].from != id.neuron.layer || size <= 2 ||
           layout.columns[id.neuron.layer].isScattered || (id.source == size - 1 && id.neuron.index == 0);
}

/// A textbook marks a few delays with a box each, and many by dashes.
void placeDelays(DiagramLayout& layout, const Network& network)
{
    constexpr int mostBoxes = 4;
    auto delayed = layout.wires | std::views::filter([&](const PlacedWire& wire) {
                       return !wire.id.isBias() && network.links[wire.id.link].delayed;
                   });
    if (layout.isLive() || std::ranges::distance(delayed) > mostBoxes)
        return;
    for (PlacedWire& wire : delayed) {
        wire.delay = centredAt(wire.at(0.5), {2.2 * layout.type(), 1.15 * layout.lineHeight()});
        layout.bounds |= wire.delay->adjusted(-2, -2, 2, 2);
    }
}

/// Wires into one neuron lie furthest apart near their sources.
QRectF usualLabel(const PlacedWire& wire, const DiagramLayout& layout)
{
    return hasOnePlace(wire)
               ? labelRoom(layout, wire)
               : centredAt(wire.at(wire.hasArrow && layout.isLive() ? 0.5 : 0.3), layout.labelSize());
}

class LabelPlacer {
public:
    LabelPlacer(DiagramLayout& layout, const Network& network, const DiagramLook& look)
        : m_layout(layout), m_network(network), m_look(look), m_taken(layout.annotations)
    {
        const std::vector<int> outputs = network.outputLayers();
        for (const DiagramLayout::Node& node : layout.nodes) {
            m_taken.insert(m_taken.end(), {node.rect(), readingRoom(layout, network, node)});
            if (layout.columns[node.id.layer].form == DiagramLayout::Column::Form::Stack &&
                (network.layers[node.id.layer].isInput() || std::ranges::count(outputs, node.id.layer) > 0))
                m_taken.push_back(nameRoom(layout, network, node));
        }
        for (const DiagramLayout::Column& column : layout.columns) {
            if (column.bias)
                m_taken.push_back(centredAt(*column.bias, {layout.biasSize(), layout.biasSize()}));
            if (column.title)
                m_taken.push_back(centredAt(*column.title - QPointF(0, layout.lineHeight() / 2),
                                            {3.5 * layout.type(), layout.lineHeight()}));
        }
        for (const PlacedWire& wire : layout.wires)
            m_taken.push_back(wire.delay.value_or(QRectF()));
    }

    void placeAll()
    {
        std::map<int, std::vector<PlacedWire*>> byLink;
        for (PlacedWire& wire : m_layout.wires) {
            const bool isStacked =
                m_layout.columns[wire.id.neuron.layer].form == DiagramLayout::Column::Form::Stack;
            if (wire.isLeftOut)
                continue;
            if (wire.isLoop || (hasOnePlace(wire) && isStacked))
                keep(wire);
            else if (const std::optional<double> share = shareChosenFor(wire))
                placeAt(wire, *share);
            else if (!wire.isStub && asksForLabel(m_layout, m_network, wire.id))
                byLink[m_layout.isByHand ? 0 : wire.id.link].push_back(&wire);
        }
        for (auto& [link, wires] : byLink)
            m_layout.isByHand ? placeEach(wires) : placeAllOrNone(wires);
    }

    /// Where a textbook cannot name all the weights of a link, it names the first and the last.
    void placeOutermost()
    {
        for (int k = 0; k < m_network.linkCount(); ++k) {
            auto wires = m_layout.wires |
                         std::views::filter([k](const PlacedWire& wire) { return wire.id.link == k; });
            if (wires.empty() || m_network.links[k].from == m_network.links[k].to ||
                std::ranges::any_of(wires, &PlacedWire::isLabelled))
                continue;
            for (PlacedWire* wire : {&wires.front(), &wires.back()}) {
                if (!wire->isLabelled && slide(*wire, false))
                    keep(*wire);
            }
        }
    }

private:
    std::optional<double> shareChosenFor(const PlacedWire& wire) const
    {
        const auto found = m_look.wires.find(WireKey::of(m_network, wire.id));
        return found == m_look.wires.end() ? std::nullopt : found->second.label;
    }

    void keep(PlacedWire& wire)
    {
        wire.isLabelled = true;
        m_taken.push_back(wire.label);
    }

    /// A live label sits on its wire, and a textbook's on either side of it.
    std::vector<QRectF> roomsAt(const PlacedWire& wire, double share) const
    {
        const QSizeF size = m_layout.labelSize();
        if (m_layout.isLive())
            return {centredAt(wire.at(share), size)};
        const QPointF way =
            unitOf(wire.at(std::min(share + 0.02, 1.0)) - wire.at(std::max(share - 0.02, 0.0)));
        const QPointF up = QPointF(way.y(), -way.x()) * (way.x() < 0 ? -1 : 1);
        const QPointF off = offsetBeside(up, size);
        return {centredAt(wire.at(share) + off, size), centredAt(wire.at(share) - off, size)};
    }

    /// 0 if nothing else touches the label, and infinite if it covers something or, without `mayCross`,
    /// could be taken for another wire's.
    double confusionAt(const QRectF& rect, const PlacedWire& wire, bool mayCross) const
    {
        if (std::ranges::any_of(
                m_taken, [&](const QRectF& other) { return other.intersects(rect.adjusted(2, -2, -2, 2)); }))
            return infinity;
        // A label beside its wire must be plainly nearer to it than to any other.
        const double margin = m_layout.isLive() ? 3 : 0.6 * rect.height();
        const auto distanceTo = [&](const PlacedWire& other) {
            double nearest = infinity;
            for (qsizetype i = 1; !other.isLeftOut && i < other.line.size(); ++i) {
                if (const QLineF piece(other.line[i - 1], other.line[i]);
                    clipped(piece, rect.adjusted(-margin, -margin, margin, margin)))
                    nearest =
                        std::min(nearest, length(nearestOnSegment(piece, rect.center()) - rect.center()));
            }
            return nearest;
        };
        const double misleading =
            m_layout.isLive() ? 0.6 * rect.height() : distanceTo(wire) + 0.45 * rect.height();
        double confusion = 0;
        for (const PlacedWire& other : m_layout.wires) {
            const double nearest = &other == &wire ? infinity : distanceTo(other);
            confusion += nearest < misleading && !mayCross ? infinity : 1 / std::max(nearest, 0.1);
        }
        return confusion;
    }

    /// Moves a label along its wire to the clearest place. Tells whether there was one.
    bool slide(PlacedWire& wire, bool mayCross,
               std::initializer_list<double> shares = {0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8,
                                                       0.14, 0.86}) const
    {
        double least = infinity;
        for (const double share : shares) {
            for (const QRectF& rect : roomsAt(wire, share)) {
                if (const double confusion = least > 0 ? confusionAt(rect, wire, mayCross) : 0;
                    confusion < least)
                    std::tie(least, wire.label) = std::pair(confusion, rect);
            }
        }
        return std::isfinite(least);
    }

    void placeAt(PlacedWire& wire, double share)
    {
        wire.label = roomsAt(wire, share).front();
        slide(wire, true, {share});
        keep(wire);
    }

    /// Short wires have the fewest places, so they choose first.
    void placeEach(std::vector<PlacedWire*>& wires)
    {
        std::ranges::stable_sort(
            wires, {}, [](const PlacedWire* wire) { return length(wire->line.last() - wire->line.first()); });
        for (PlacedWire* wire : wires) {
            if (slide(*wire, false) || slide(*wire, true))
                keep(*wire);
        }
    }

    void placeAllOrNone(std::vector<PlacedWire*>& wires)
    {
        // The steepest wires cross the most, and have the fewest clear places.
        std::ranges::stable_sort(wires, {},
                                 [](const PlacedWire* wire) { return -wire->line.boundingRect().height(); });
        const std::size_t taken = m_taken.size();
        const auto findsRoom = [this](PlacedWire* wire) {
            if (slide(*wire, false))
                keep(*wire);
            return wire->isLabelled;
        };
        if (std::ranges::all_of(wires, findsRoom))
            return;
        m_taken.resize(taken);
        for (PlacedWire* wire : wires) {
            wire->isLabelled = false;
            wire->label = usualLabel(*wire, m_layout);
        }
    }

    DiagramLayout& m_layout;
    const Network& m_network;
    const DiagramLook& m_look;
    std::vector<QRectF> m_taken;
};

/// The weights into a neuron show together when it is singled out, so they keep clear of each other.
void spreadHiddenLabels(DiagramLayout& layout)
{
    std::vector<QRectF> taken;
    std::optional<NeuronId> neuron;
    for (PlacedWire& wire : layout.wires | std::views::reverse) { // Its bias is then first.
        if (std::exchange(neuron, wire.id.neuron) != wire.id.neuron)
            taken = {layout.nodeOf(wire.id.neuron)->rect()};
        const auto isFree = [&](const QRectF& rect) {
            return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(rect); });
        };
        for (const double share : {0.15, 0.5, 0.65, 0.05}) {
            if (const QRectF rect = centredAt(wire.at(share), layout.labelSize());
                !wire.isLabelled && !hasOnePlace(wire) && !isFree(wire.label) && isFree(rect))
                wire.label = rect;
        }
        taken.push_back(wire.label);
    }
}
} // namespace

void placeLabels(DiagramLayout& layout, const Network& network, const DiagramLook& look)
{
    placeDelays(layout, network);
    for (PlacedWire& wire : layout.wires)
        wire.label = usualLabel(wire, layout);
    if (const bool showsAll = layout.fit.detail == DiagramLayout::Detail::Weights;
        showsAll || layout.symbolWidth > 0) {
        LabelPlacer placer(layout, network, look);
        if (showsAll)
            placer.placeAll();
        if (layout.symbolWidth > 0)
            placer.placeOutermost();
    }
    for (const PlacedWire& wire : layout.wires)
        layout.bounds |= wire.isLabelled ? wire.label.adjusted(-2, -2, 2, 2) : QRectF();
    spreadHiddenLabels(layout);
}

QPointF offsetBeside(QPointF normal, QSizeF size)
{
    return normal *
           (std::abs(normal.x()) * size.width() * 0.45 + std::abs(normal.y()) * size.height() * 0.56 + 1);
}

} // namespace nc
