#include "ui/diagram/diagram_painter.h"

#include "ui/diagram/attachments.h"
#include "ui/diagram/glyph.h"
#include "ui/diagram/link_painter.h"
#include "ui/diagram/neurons.h"
#include "ui/diagram/pictures.h"
#include "ui/diagram/textbook.h"
#include "ui/plot/geometry.h"
#include "ui/plot/mark_painter.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <QPainter>

#include <numbers>

namespace nc {

namespace {
class DiagramPainter {
    using Column = DiagramLayout::Column;
    using Form = Column::Form;
    using Node = DiagramLayout::Node;

public:
    DiagramPainter(QPainter& painter, const DiagramLayout& layout, const Scene& scene, const Theme& theme,
                   double scale)
        : m_painter(painter), m_layout(layout), m_scene(scene), m_network(scene.network()), m_theme(theme),
          m_outputs(m_network.outputLayers()), m_next(scene.next()), m_line(lineInHand(scene)),
          m_captions(painter, layout, scale)
    {
        // With a single layer the main plot shows the same, and the neurons show their function instead.
        if (layout.isLive() && m_network.layerCount() - std::ssize(m_network.inputLayers()) > 1 &&
            std::ranges::any_of(layout.columns,
                                [](const Column& column) { return column.title.has_value(); }))
            m_responses.emplace(scene);
    }

    void paint()
    {
        if (const auto& problem = m_scene.snapshot->problem; problem && problem->layer >= 0) {
            m_painter.setPen(QPen(m_theme.alarm, 1.5, Qt::DashLine));
            m_painter.setBrush(m_theme(Colour(Colour::Alarm).pale(0.07)));
            m_painter.drawRoundedRect(m_layout.frameOf(problem->layer), 14, 14);
        }
        LinkPainter links(m_painter, m_layout, m_scene, m_theme, m_captions);
        if (!m_layout.isLive()) {
            paintLineArt(m_painter, lineArtOf(m_layout, m_network), m_theme, m_captions);
            links.paintPointedWeight();
            return;
        }
        links.paintWires();
        paintLineArt(m_painter, m_layout.art, m_theme, m_captions);
        for (const Column& column : m_layout.columns)
            paintColumn(column);
        links.paintWeights();
    }

private:
    bool showsDelta(int layer) const
    {
        return m_line && layer < std::ssize(m_next->deltas) && m_next->deltas[layer].size() > 0 &&
               m_scene.hasReached(Trace::Phase::Backward, layer);
    }

    bool isMarked(NeuronId neuron) const
    {
        return m_scene.selected == neuron || m_scene.hover.neuron == neuron ||
               (isOnChain(neuron) && m_scene.hover == Hover());
    }

    bool isOnChain(NeuronId neuron) const
    {
        return m_line && std::ranges::count(m_line->path, neuron, &WeightId::neuron) > 0;
    }

    void paintColumn(const Column& column)
    {
        const Layer& layer = m_network.layers[column.layer];
        if (column.bias && m_layout.isFirstAtItsBias(column)) {
            m_painter.setPen(QPen(m_theme.muted, 1.2));
            m_painter.setBrush(m_theme(Colour(Colour::Faint).pale(0.5)));
            const double side = m_layout.biasSize();
            m_painter.drawRoundedRect(centredAt(*column.bias, {side, side}), 6, 6);
            m_captions.write(m_captions.set("+1"), *column.bias, Qt::AlignCenter, m_theme.ink);
            m_captions.write(m_captions.set("$b$"), *column.bias - QPointF(side / 2 + 12, 0), Qt::AlignRight,
                             m_theme.ink);
        }
        if (column.fold)
            m_captions.write(m_captions.set(QString("⋮ %1").arg(layer.size)), *column.fold, Qt::AlignCenter,
                             m_theme.ink, m_theme.paper);
        if (column.title)
            paintTitle(column);
        if (column.form == Form::Cells) {
            paintCells(column);
            return;
        }
        if (layer.lattice && column.form == Form::Stack) { // A chain, like beads on a thread.
            const auto nodes = m_layout.nodesOf(column.layer);
            m_painter.setPen(QPen(m_theme.faint, 5));
            for (std::size_t i = 1; i < nodes.size(); ++i) {
                if (nodes[i].id.index == nodes[i - 1].id.index + 1)
                    m_painter.drawLine(nodes[i - 1].centre, nodes[i].centre);
            }
        }
        for (const Node& node : m_layout.nodesOf(column.layer))
            paintNode(node, column);
    }

    void paintTitle(const Column& column)
    {
        const Layer& layer = m_network.layers[column.layer];
        const double type = m_layout.type();
        const Typeset title = elided(columnTitle(m_network, column), {type}, 10.8 * type);
        const QPointF foot = *column.title - QPointF(layer.isInput() ? 0 : 1.1 * type, 1);
        m_captions.write(title, foot, Qt::AlignBottom, m_theme.muted, m_theme.paper);
        const QRectF rect = title.rectAt(foot, Qt::AlignBottom);
        if (!layer.isInput())
            paintActivationGlyph(
                m_painter, *layer.activation,
                centredAt({rect.right() + 1.35 * type, rect.center().y()}, QSizeF(1.55, 0.9) * type),
                m_theme.muted);
    }

    /// From −1 to 1. Rivals that measure distances are shaded by how near they come.
    Vector cellShades(int index) const
    {
        const Layer& layer = m_network.layers[index];
        const Vector y = m_scene.shownOutputs(index);
        if (y.size() == 0)
            return Vector::Zero(layer.size);
        if (layer.isInput() || layer.net == Layer::Net::Dot || !layer.activation->isCompetitive())
            return y * 0.85 / std::max(layer.isInput() ? 1e-9 : 1.0, y.cwiseAbs().maxCoeff());
        const Vector s = m_next->signal.s[index].row(m_next->row);
        const Vector nearness = (s.maxCoeff() - s.array()) / std::max(s.maxCoeff() - s.minCoeff(), 1e-300);
        return y.cwiseMax(0.45 * nearness.cwiseAbs2());
    }

    void paintCells(const Column& column)
    {
        constexpr Index mostOutlined = 400;
        Vector shades = cellShades(column.layer);
        const auto nodes = m_layout.nodesOf(column.layer);
        const bool isHexagonal = column.grid.shape == Lattice::Shape::Hexagonal;
        const bool isPicture = shades.size() > mostOutlined * (isHexagonal ? 4 : 1);
        m_painter.setPen(QPen(m_theme(Colour(Colour::Muted).pale(0.55)), 1));
        m_painter.setBrush(Qt::NoBrush);
        if (isPicture) {
            const Index across = std::min(column.grid.columns, shades.size());
            const Index rows = (shades.size() + across - 1) / across;
            shades.conservativeResizeLike(Vector::Zero(rows * across));
            paintHeat(m_painter, Matrix::Map(shades.data(), rows, across), column.bounds, m_theme);
            m_painter.drawRect(column.bounds);
        }
        QPolygonF outline; // Of a cell of radius 1.
        for (int i = 0, sides = isHexagonal ? 6 : 4; i < sides; ++i) {
            const double angle = std::numbers::pi * (2 * i + 1) / sides;
            outline << QPointF(std::cos(angle), std::sin(angle)) / std::cos(std::numbers::pi / sides);
        }
        const auto paintCell = [&](const Node& node) {
            m_painter.drawPolygon(
                QTransform(node.radius, 0, 0, node.radius, node.centre.x(), node.centre.y()).map(outline));
        };
        if (!isPicture && isHexagonal) {
            for (const Node& node : nodes) {
                m_painter.setBrush(m_theme(Colour::ofValue(shades(node.id.index))));
                paintCell(node);
            }
        } else if (!isPicture) {
            paintSquares(nodes, column.grid.columns, shades);
        }
        m_painter.setPen(QPen(m_theme.accent, 2.5));
        m_painter.setBrush(Qt::NoBrush);
        for (const auto& neuron : {m_scene.selected, m_scene.hover.neuron}) {
            if (neuron && neuron->layer == column.layer)
                paintCell(nodes[neuron->index]);
        }
    }

    /// Ruling the grid costs far less than outlining each of its cells.
    void paintSquares(std::span<const Node> nodes, Index columns, const Vector& shades)
    {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Node& node : nodes)
            m_painter.fillRect(node.rect(), m_theme(Colour::ofValue(shades(node.id.index))));
        m_painter.setRenderHint(QPainter::Antialiasing);
        const Index count = std::ssize(nodes);
        for (Index first = 0; first < count; first += columns) {
            const QRectF row = nodes[first].rect() | nodes[std::min(first + columns, count) - 1].rect();
            if (first == 0)
                m_painter.drawLine(row.topLeft(), row.topRight());
            m_painter.drawLine(row.bottomLeft(), row.bottomRight());
        }
        for (Index top = 0; top < std::min(columns, count); ++top) {
            const QRectF file = nodes[top].rect() | nodes[top + (count - 1 - top) / columns * columns].rect();
            if (top == 0)
                m_painter.drawLine(file.topLeft(), file.bottomLeft());
            m_painter.drawLine(file.topRight(), file.bottomRight());
        }
    }

    void paintNode(const Node& node, const Column& column)
    {
        const Layer& layer = m_network.layers[node.id.layer];
        const double r = node.radius;
        const Vector outputs = m_scene.shownOutputs(node.id.layer);
        const bool isKnown = outputs.size() > 0;
        const double y = isKnown ? outputs(node.id.index) : notANumber;
        const bool hasThreshold = m_scene.view.diagram.bias == DiagramLook::Bias::Threshold &&
                                  column.form == Form::Stack && layer.hasBias();
        const bool showsResponse =
            !layer.isInput() && column.title && !hasThreshold && m_responses && !m_responses->isEmpty();
        const bool isFilled = isKnown && !layer.isInput() && !showsResponse;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(isFilled ? m_theme(Colour::ofValue(shadeOf(*layer.activation, y)).pale(0.24))
                                    : m_theme.paper);
        m_painter.setRenderHint(QPainter::Antialiasing, false); // The outline covers its edge.
        m_painter.drawEllipse(node.rect());
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (showsResponse)
            m_responses->paint(m_painter, node.id, node.rect(), true, m_theme);
        m_painter.setPen(QPen(isMarked(node.id) ? m_theme.accent : m_theme.ink, isMarked(node.id) ? 3 : 1.5));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(node.rect());

        if (layer.isInput() || column.form != Form::Stack) {
            if (column.form == Form::Stack)
                writeBeside(nameOf(node), nameRoom(m_layout, m_network, node), node.nameSide, m_theme.ink);
            else if (column.form == Form::Ring && !layer.nameOf(node.id.index).empty())
                paintNameOnRing(node, column);
            if (isKnown && valuesFitWithin(column, outputs))
                m_captions.write(m_captions.number(y, 2 * r - 4), node.centre, Qt::AlignCenter,
                                 layer.isInput() ? m_theme.accent : m_theme.ink);
            return;
        }
        if (hasThreshold)
            paintThreshold(node);
        else if (!showsResponse)
            paintActivationGlyph(m_painter, *layer.activation, centredAt(node.centre, {r * 1.1, r * 0.76}),
                                 m_theme.ink);
        const bool isOutput = std::ranges::count(m_outputs, node.id.layer) > 0;
        if (isOutput)
            paintOutput(node, y);
        // Wires within the layer pass just where the sum would stand.
        if (column.reach == 0 || column.nodeCount == 1 || !isOutput)
            paintReading(node, isOutput, y);
    }

    void writeBeside(const Typeset& text, const QRectF& room, QPointF side, const QColor& ink,
                     const QColor& backing = {})
    {
        const auto [at, alignment] = anchorIn(room, side);
        m_captions.write(text, at, alignment, ink, backing);
    }

    void paintNameOnRing(const Node& node, const Column& column)
    {
        const Typeset name = nameOf(node);
        const QPointF side = unitOf(node.loopSide);
        m_captions.write(
            name, node.beside(side, m_layout.wireOf({node.id}) ? 12 : column.reach, name.size()).center(),
            Qt::AlignCenter, m_theme.ink);
    }

    /// θ = −b, under a small picture of the function.
    void paintThreshold(const Node& node)
    {
        const double r = node.radius;
        paintActivationGlyph(m_painter, *m_network.layers[node.id.layer].activation,
                             centredAt(node.centre - QPointF(0, 0.42 * r), {r * 0.8, r * 0.46}), m_theme.ink);
        const QRectF room = m_layout.wireOf({node.id})->label;
        Typeset text = m_captions.number(-m_network.weight({node.id}), room.width(), "$θ$");
        if (text.size().isEmpty())
            text = m_captions.number(-m_network.weight({node.id}), room.width());
        m_captions.write(text, room.center(), Qt::AlignCenter, m_theme.ink);
    }

    /// All or none, since a blank among numbers would read as nothing.
    bool valuesFitWithin(const Column& column, const Vector& values) const
    {
        return column.form != Form::Stack ||
               std::ranges::none_of(m_layout.nodesOf(column.layer), [&](const Node& node) {
                   return m_captions.number(values(node.id.index), 2 * node.radius - 4).size().isEmpty();
               });
    }

    Typeset nameOf(const Node& node) const { return nameWithin(m_network, node.id, m_layout.type()); }

    void paintOutput(const Node& node, double y)
    {
        const QLineF arrow = outputArrow(m_layout, node);
        paintArrow(m_painter, m_theme.ink, 1.5, arrow.p1(), arrow.p2());
        const QRectF room = nameRoom(m_layout, m_network, node);
        const Typeset whole = std::isnan(y) || m_layout.fit.isNarrow
                                  ? Typeset()
                                  : m_captions.number(y, room.width(), neuronLabel(m_network, node.id));
        writeBeside(whole.size().isEmpty() ? nameOf(node) : whole, room, node.nameSide, m_theme.ink);
    }

    /// Under a neuron stands its part in the phase on screen: its output or sum, then its δ, or its factor of
    /// the chain rule.
    void paintReading(const Node& node, bool isOutput, double y)
    {
        const NeuronId n = node.id;
        const QRectF room = readingRoom(m_layout, m_network, node);
        if (room.isNull())
            return;
        const bool hasOutputBeside = isOutput && !m_layout.fit.isNarrow;
        const auto write = [&](const QString& name, double value, Colour ink, Colour backing) {
            const Typeset text = m_captions.number(value, room.width() + 1.5 * m_layout.type(), name);
            writeBeside(text.size().isEmpty() ? nameOf(node) : text, room, node.readingSide, m_theme(ink),
                        m_theme(backing));
        };
        if (!m_layout.hasReadings() || (std::isnan(y) && !isOutput)) {
            if (showsNames(m_layout, m_network, n.layer) && !isOutput)
                writeBeside(nameOf(node), room, node.readingSide, m_theme.ink, m_theme.paper);
            return;
        }
        const Activation& f = *m_network.layers[n.layer].activation;
        const Colour wash = Colour(Colour::Accent).pale(0.1);
        const bool isInner = isOnChain(n) && std::ranges::count(m_line->path, n.layer, [](WeightId id) {
                                                 return id.neuron.layer;
                                             }) == 1;
        if (isInner && !f.isOfLayer())
            write("$f′$", f.slope(m_next->s(n)), Colour::Accent, wash);
        else if (showsDelta(n.layer))
            write(neuronSymbol("δ", m_network, n), m_next->deltas[n.layer](n.index), Colour::Accent, wash);
        else if (!hasOutputBeside && !std::isnan(y))
            write(neuronLabel(m_network, n), y, Colour::Ink, Colour::Paper);
        else if (hasOutputBeside && !m_scene.showsPresentTick() &&
                 m_scene.hasReached(Trace::Phase::Sum, n.layer))
            write(neuronSymbol("s", m_network, n), m_next->s(n), Colour::Ink, Colour::Paper);
    }

    QPainter& m_painter;
    const DiagramLayout& m_layout;
    const Scene& m_scene;
    const Network& m_network;
    const Theme& m_theme;
    std::vector<int> m_outputs;
    const Trace* m_next;
    const Trace::Line* m_line;
    Captions m_captions;
    std::optional<Responses> m_responses;
};
} // namespace

void paintDiagram(QPainter& painter, const DiagramLayout& layout, const Scene& scene, const Theme& theme,
                  double scale)
{
    DiagramPainter(painter, layout, scene, theme, scale).paint();
}

} // namespace nc
