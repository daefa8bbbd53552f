#include "ui/diagram/diagram_painter.h"

#include "ui/diagram/link_painter.h"
#include "ui/diagram/neurons.h"
#include "ui/diagram/pictures.h"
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
    DiagramPainter(QPainter& painter, const DiagramLayout& layout, const Scene& scene, const Theme& theme)
        : m_painter(painter), m_layout(layout), m_scene(scene), m_network(scene.network()), m_theme(theme),
          m_outputs(m_network.outputLayers()), m_next(scene.next()), m_line(lineInHand(scene))
    {
        // With a single layer the main plot shows the same, and the neurons show their function instead.
        if (m_network.layerCount() - std::ssize(m_network.inputLayers()) > 1)
            m_responses.emplace(scene);
    }

    void paint()
    {
        if (const auto& problem = m_scene.snapshot->problem; problem && problem->layer >= 0) {
            m_painter.setPen(QPen(m_theme.alarm, 1.5, Qt::DashLine));
            m_painter.setBrush(m_theme(Colour(Colour::Alarm).pale(0.07)));
            m_painter.drawRoundedRect(m_layout.frameOf(problem->layer), 14, 14);
        }
        LinkPainter links(m_painter, m_layout, m_scene, m_theme);
        links.paintWires();
        for (const Column& column : m_layout.columns)
            paintColumn(column);
        links.paintWeights();
        for (const Node& node : m_layout.nodes) {
            if (showsDelta(node.id.layer) && m_layout.columns[node.id.layer].form != Form::Cells)
                paintDelta(node);
        }
    }

private:
    bool hasOutput(int layer) const
    {
        return m_next &&
               (m_network.layers[layer].isInput() || m_scene.hasReached(Trace::Phase::Output, layer));
    }

    bool showsDelta(int layer) const
    {
        return m_line && layer < std::ssize(m_next->deltas) && m_next->deltas[layer].size() > 0 &&
               m_scene.hasReached(Trace::Phase::Backward, layer);
    }

    bool isMarked(NeuronId neuron) const
    {
        return m_scene.selected == neuron || m_scene.hover.neuron == neuron;
    }

    void paintColumn(const Column& column)
    {
        const Layer& layer = m_network.layers[column.layer];
        if (column.bias) {
            m_painter.setPen(QPen(m_theme.muted, 1.2));
            m_painter.setBrush(m_theme(Colour(Colour::Faint).pale(0.5)));
            m_painter.drawRoundedRect(
                centredAt(*column.bias, {DiagramLayout::biasSize, DiagramLayout::biasSize}), 6, 6);
            Typeset("+1", {14}).paintAt(m_painter, *column.bias, Qt::AlignCenter, m_theme.ink);
            Typeset("$b$", {17})
                .paintAt(m_painter, *column.bias - QPointF(32, 0), Qt::AlignRight, m_theme.ink);
        }
        if (column.fold)
            Typeset(QString("⋮ %1").arg(layer.size), {16})
                .paintAt(m_painter, *column.fold, Qt::AlignCenter, m_theme.ink);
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
        QString text = layerLabel(layer);
        if (const Index across = column.grid.columns; across > 0)
            text += layer.size % across == 0 ? QString("   %1 × %2").arg(layer.size / across).arg(across)
                                             : QString("   %1").arg(layer.size);
        const Typeset title = elided(text, {15}, 150);
        const double glyphRoom = layer.isInput() ? 0 : 30;
        const QRectF rect = title.rectAt(*column.title - QPointF(glyphRoom / 2, 0), Qt::AlignBottom);
        title.paint(m_painter, rect.topLeft(), m_theme.muted);
        if (!layer.isInput())
            paintActivationGlyph(m_painter, *layer.activation,
                                 centredAt({rect.right() + 19, rect.center().y()}, {22, 13}), m_theme.muted);
    }

    /// From −1 to 1. Rivals that measure distances are shaded by how near they come.
    Vector cellShades(int index) const
    {
        const Layer& layer = m_network.layers[index];
        if (!hasOutput(index))
            return Vector::Zero(layer.size);
        const Vector y = m_next->signal.y[index].row(m_next->row);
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
        const bool isKnown = hasOutput(node.id.layer);
        const bool showsResponse = !layer.isInput() && m_responses && !m_responses->isEmpty();
        const bool isFilled = isKnown && !layer.isInput() && !showsResponse;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(
            isFilled ? m_theme(Colour::ofValue(shadeOf(*layer.activation, m_next->y(node.id))).pale(0.24))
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
                elided(neuronLabel(m_network, node.id), {17}, 90)
                    .paintAt(m_painter, node.centre - QPointF(r + 8, 0), Qt::AlignRight, m_theme.ink);
            if (isKnown)
                fittedNumber(m_next->y(node.id), 14, 2 * r - 5)
                    .paintAt(m_painter, node.centre, Qt::AlignCenter,
                             layer.isInput() ? m_theme.accent : m_theme.ink);
            return;
        }
        if (!showsResponse)
            paintActivationGlyph(m_painter, *layer.activation, centredAt(node.centre, {r * 1.1, r * 0.76}),
                                 m_theme.ink);
        paintReadings(node, column);
    }

    /// A stacked neuron's sum and output.
    void paintReadings(const Node& node, const Column& column)
    {
        const double r = node.radius;
        const bool isOutput = std::ranges::count(m_outputs, node.id.layer) > 0;
        // Wires within the layer pass just where the sum would stand.
        const bool hasRoom = m_layout.isRoomy && (column.reach == 0 || column.nodeCount == 1 || !isOutput);
        if (hasRoom && m_next && m_scene.hasReached(Trace::Phase::Sum, node.id.layer) &&
            !showsDelta(node.id.layer)) {
            const QString text = isOutput ? "$s = " + rounded(m_next->s(node.id)) + '$'
                                          : "$y = " + rounded(m_next->y(node.id)) + '$';
            Typeset(text, {13})
                .paintAt(m_painter, node.centre + QPointF(0, r + 3), Qt::AlignTop, m_theme.ink);
        }
        if (!isOutput)
            return;
        const double tip = r + 30 + std::min(column.reach, 26.0);
        paintArrow(m_painter, m_theme.ink, 1.5, node.centre + QPointF(r, 0), node.centre + QPointF(tip, 0));
        const QString value =
            hasOutput(node.id.layer) ? "$ = " + rounded(m_next->y(node.id)) + '$' : QString();
        // A number cut short would read as another, so the type shrinks instead.
        Typeset label(neuronLabel(m_network, node.id) + value, {15});
        for (int size = 14; label.size().width() > DiagramLayout::outputRoom && size >= 5; --size)
            label = Typeset(neuronLabel(m_network, node.id) + value, {1.0 * size});
        label.paintAt(m_painter, node.centre + QPointF(tip + 5, 0), Qt::AlignLeft, m_theme.ink);
    }

    void paintDelta(const Node& node)
    {
        const Typeset text("$δ = " + rounded(m_next->deltas[node.id.layer](node.id.index), 3) + '$', {13});
        const QRectF rect = centredAt(node.centre + QPointF(0, node.radius + (m_layout.isRoomy ? 11 : -4)),
                                      text.size() + QSizeF(12, 2));
        m_painter.setPen(QPen(m_theme.accent, m_line->layer == node.id.layer ? 1.6 : 0.6));
        m_painter.setBrush(m_theme(Colour(Colour::Accent).pale(0.1)));
        m_painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        text.paintAt(m_painter, rect.center(), Qt::AlignCenter, m_theme.accent);
    }

    QPainter& m_painter;
    const DiagramLayout& m_layout;
    const Scene& m_scene;
    const Network& m_network;
    const Theme& m_theme;
    std::vector<int> m_outputs;
    const Trace* m_next;
    const Trace::Line* m_line;
    std::optional<Responses> m_responses;
};
} // namespace

QString layerLabel(const Layer& layer)
{
    const QString name = escaped(layer.name);
    return name.size() == 1 ? '$' + name + '$' : name;
}

void paintDiagram(QPainter& painter, const DiagramLayout& layout, const Scene& scene, const Theme& theme)
{
    DiagramPainter(painter, layout, scene, theme).paint();
}

void paintActivationGlyph(QPainter& painter, const Activation& f, const QRectF& rect, const QColor& ink)
{
    painter.setPen(QPen(ink, rect.width() / 17, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (f.isOfLayer()) { // Three bars, of which one stands out.
        const double rest = f.isCompetitive() ? 0.12 : 0.4;
        for (const auto& [at, height] : {std::pair{0.2, rest}, {0.5, 1.0}, {0.8, rest * 0.7}})
            painter.fillRect(QRectF(rect.left() + (at - 0.09) * rect.width(), rect.bottom(),
                                    0.18 * rect.width(), -height * rect.height())
                                 .normalized(),
                             ink);
        return;
    }
    constexpr int pieces = 24;
    Eigen::ArrayXd y = Eigen::ArrayXd::LinSpaced(pieces + 1, -3, 3).unaryExpr([&](double s) {
        return std::clamp(f.value(s), -1e6, 1e6);
    });
    y = y.maxCoeff() > y.minCoeff() ? ((y - y.minCoeff()) / (y.maxCoeff() - y.minCoeff())).eval()
                                    : Eigen::ArrayXd::Constant(y.size(), 0.5);
    QPolygonF curve;
    for (int i = 0; i <= pieces; ++i)
        curve << QPointF(rect.left() + rect.width() * i / pieces, rect.bottom() - rect.height() * y(i));
    if (f.isStep())
        curve = {rect.bottomLeft(),
                 {rect.center().x(), rect.bottom()},
                 {rect.center().x(), rect.top()},
                 rect.topRight()};
    painter.drawPolyline(curve);
}

} // namespace nc
