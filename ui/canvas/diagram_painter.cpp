#include "ui/canvas/diagram_painter.h"

#include "ui/figures/builders/builders.h"
#include "ui/figures/mark_painter.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <QPainter>

namespace nc {

namespace {
/// The largest type, up to `size`, at which a number fits.
Typeset fittedNumber(double value, double size, double width)
{
    const QString text = rounded(value, std::abs(value) < 0.1 || std::abs(value) >= 1e6 ? 3 : 4);
    Typeset set(text, {size});
    if (set.size().width() <= width)
        return set;
    return {text, {std::floor(size * width / set.size().width())}};
}

class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const DiagramLayout& layout, const Scene& scene, const Theme& theme)
        : m_painter(painter), m_layout(layout), m_scene(scene), m_network(scene.network()), m_theme(theme),
          m_outputs(m_network.outputLayers())
    {
        for (const auto& wire : layout.wires)
            m_largest = std::max(m_largest, std::abs(m_network.weight(wire.id)));
    }

    void paint()
    {
        for (const auto& wire : m_layout.wires)
            paintWire(wire);
        for (const auto& column : m_layout.columns)
            paintColumn(column);
        for (const auto& node : m_layout.nodes)
            paintNode(node);
        for (const auto& wire : m_layout.wires) {
            if (wire.isLabelled || m_scene.isSingledOut(wire.id.neuron))
                paintWeight(wire);
        }
        if (const auto* wire = m_scene.hover.weight ? m_layout.wireOf(*m_scene.hover.weight) : nullptr)
            paintWeight(*wire);
    }

private:
    bool isAboutToChange(WeightId id) const
    {
        const Trace* next = m_scene.pending();
        return next && m_scene.hasReached(Trace::Phase::Update) &&
               next->after.weight(id) != m_network.weight(id);
    }

    void paintWire(const DiagramLayout::Wire& wire)
    {
        const double weight = m_network.weight(wire.id);
        const double width = 1 + (wire.isLabelled ? 5.5 : 3.5) * std::abs(weight) / m_largest;
        if (wire.id == m_scene.hover.weight)
            m_painter.strokePath(wire.path, QPen(m_theme(Colour(Colour::Accent).pale(0.35)), width + 8));
        const bool isAside =
            !wire.isLabelled && m_scene.hover.neuron && !m_scene.isSingledOut(wire.id.neuron);
        const Colour colour = weight == 0 ? Colour(Colour::Muted).pale(0.5)
                                          : Colour::ofValue(std::copysign(isAside ? 0.3 : 1, weight));
        const bool isDelayed = !wire.id.isBias() && m_network.links[wire.id.link].delayed;
        m_painter.strokePath(
            wire.path, QPen(m_theme(colour), width, isDelayed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    }

    void paintWeight(const DiagramLayout::Wire& wire)
    {
        const Typeset text =
            fittedNumber(m_network.weight(wire.id), 14, DiagramLayout::labelSize.width() + 2);
        QRectF rect(0, 0, std::max(38.0, text.size().width() + 12), DiagramLayout::labelSize.height());
        rect.moveCenter(wire.labelAt);
        const bool isMarked =
            wire.id == m_scene.hover.weight || (wire.isLabelled && isAboutToChange(wire.id));
        m_painter.setPen(QPen(isMarked ? m_theme.accent : m_theme.faint, isMarked ? 1.4 : 1));
        m_painter.setBrush(m_theme.paper);
        m_painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        text.paintAt(m_painter, wire.labelAt, Qt::AlignCenter, m_theme.ink);
    }

    void paintColumn(const DiagramLayout::Column& column)
    {
        const Layer& layer = m_network.layers[column.layer];
        if (column.bias) {
            QRectF rect(0, 0, DiagramLayout::biasSize, DiagramLayout::biasSize);
            rect.moveCenter(*column.bias);
            m_painter.setPen(QPen(m_theme.muted, 1.2));
            m_painter.setBrush(m_theme(Colour(Colour::Faint).pale(0.5)));
            m_painter.drawRoundedRect(rect, 6, 6);
            Typeset("+1", {14}).paintAt(m_painter, rect.center(), Qt::AlignCenter, m_theme.ink);
            Typeset("$b$", {17})
                .paintAt(m_painter, rect.center() - QPointF(32, 0), Qt::AlignRight, m_theme.ink);
        }
        if (column.fold)
            Typeset(QString("⋮ %1").arg(layer.size), {16})
                .paintAt(m_painter, *column.fold, Qt::AlignCenter, m_theme.muted);
        if (!layer.isInput() && m_network.layerCount() > 2 &&
            std::ranges::count(m_outputs, column.layer) == 0)
            elided(escaped(layer.name), {14}, 120)
                .paintAt(m_painter, {column.bounds.center().x(), column.bounds.top() - 5}, Qt::AlignBottom,
                         m_theme.muted);
    }

    void paintNode(const DiagramLayout::Node& node)
    {
        const Layer& layer = m_network.layers[node.id.layer];
        const Trace* next = m_scene.next();
        const double r = node.radius;
        const bool hasOutput =
            next && (layer.isInput() || m_scene.hasReached(Trace::Phase::Output, node.id.layer));
        Colour fill = Colour::Paper;
        if (hasOutput && !layer.isInput()) {
            const Range range = layer.activation->range();
            const bool isUnipolar = range.low == 0 && range.high == 1 && !layer.activation->isOfLayer();
            fill = Colour::ofValue(isUnipolar ? 2 * next->y(node.id) - 1 : next->y(node.id)).pale(0.24);
        }
        const bool isMarked = m_scene.selected == node.id || m_scene.hover.neuron == node.id;
        m_painter.setPen(QPen(isMarked ? m_theme.accent : m_theme.ink, isMarked ? 3 : 1.5));
        m_painter.setBrush(m_theme(fill));
        m_painter.drawEllipse(node.centre, r, r);

        if (layer.isInput()) {
            Typeset(neuronLabel(m_network, node.id), {17})
                .paintAt(m_painter, node.centre - QPointF(r + 8, 0), Qt::AlignRight, m_theme.ink);
            if (next)
                fittedNumber(next->y(node.id), 14, 2 * r - 5)
                    .paintAt(m_painter, node.centre, Qt::AlignCenter, m_theme.accent);
            return;
        }
        paintActivationGlyph(m_painter, *layer.activation,
                             {node.centre - QPointF(r * 0.55, r * 0.38), QSizeF(r * 1.1, r * 0.76)},
                             m_theme.ink);
        const bool isOutput = std::ranges::count(m_outputs, node.id.layer) > 0;
        if (m_layout.isRoomy && next && m_scene.hasReached(Trace::Phase::Sum, node.id.layer)) {
            const QString text = isOutput ? "$s = " + rounded(next->s(node.id)) + '$'
                                          : "$y = " + rounded(next->y(node.id)) + '$';
            Typeset(text, {13})
                .paintAt(m_painter, node.centre + QPointF(0, r + 3), Qt::AlignTop, m_theme.ink);
        }
        if (isOutput) {
            paintArrow(m_painter, m_theme.ink, 1.5, node.centre + QPointF(r, 0),
                       node.centre + QPointF(r + 30, 0));
            const QString value = hasOutput ? "$ = " + rounded(next->y(node.id)) + '$' : QString();
            Typeset(neuronLabel(m_network, node.id) + value, {15})
                .paintAt(m_painter, node.centre + QPointF(r + 35, 0), Qt::AlignLeft, m_theme.ink);
        }
    }

    QPainter& m_painter;
    const DiagramLayout& m_layout;
    const Scene& m_scene;
    const Network& m_network;
    const Theme& m_theme;
    std::vector<int> m_outputs;
    double m_largest = 1; ///< The weight of the widest wire.
};
} // namespace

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

QString neuronLabel(const Network& network, NeuronId neuron)
{
    const Layer& layer = network.layers[neuron.layer];
    const QString name = escaped(layer.name);
    const QString index = layer.size > 1 ? QString("_{%1}").arg(neuron.index + 1) : QString();
    return name.size() == 1 ? '$' + name + index + '$' : name + (index.isEmpty() ? index : '$' + index + '$');
}

FigureKind figures::network()
{
    const auto build = [](const Scene& scene) {
        const DiagramLayout layout(scene.network(), 2);
        const auto drawing = [scene, layout](QPainter& painter, const QRectF& rect, const Theme& theme) {
            painter.setTransform(fitting(layout.bounds, rect, 1.2), true);
            paintDiagram(painter, layout, scene, theme);
        };
        return Figure{
            .drawing = drawing,
            .aspect = std::clamp(layout.bounds.width() / std::max(layout.bounds.height(), 1.0), 1.0, 3.0)};
    };
    return {"network", Message::tr("Network"), FigureKind::Place::Own, [](const Scene&) { return 1; }, build};
}

} // namespace nc
