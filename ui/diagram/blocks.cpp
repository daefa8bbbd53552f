#include "ui/diagram/blocks.h"

#include "core/learning/symbols.h"
#include "core/network/topology_name.h"
#include "ui/diagram/glyph.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <numeric>
#include <ranges>

namespace nc {

namespace {
/// Lengths are in ems. Layers follow each other along a row; a link that does not join neighbours goes over
/// the top, or if its ends are in different rows, starts afresh from its source's symbol.
class BlockRows {
    using Kind = LineArt::Shape::Kind;
    static constexpr double pitch = 3.9; ///< Between the matrices of one layer.
    static constexpr double track = 0.9; ///< Between upright lines.

public:
    BlockRows(DiagramLayout& layout, const Network& network)
        : m_layout(layout), m_network(network), m_art(layout.art), m_em(layout.type()),
          m_starts(network.links.size()), m_ends(network.links.size())
    {
        const std::vector<int> depths = layerDepths(network);
        std::vector<int> order(depths.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int layer) { return depths[layer]; });
        double width = infinity;
        for (const int layer : order) {
            const double needed = widthOf(layer) * m_em;
            if (m_rows.empty() || width + needed > layout.fit.rowWidth) {
                m_rows.emplace_back();
                width = 0;
            }
            m_rows.back().push_back(layer);
            width += needed;
        }
    }

    void draw()
    {
        for (const std::vector<int>& row : m_rows) {
            m_row = row;
            m_x = 0;
            std::size_t stacked = 1;
            m_lanes.clear();
            for (const int layer : row) {
                stacked = std::max(stacked, linksInto(layer).size());
                std::ranges::copy_if(linksInto(layer), std::back_inserter(m_lanes),
                                     [this](int k) { return goesOver(k); });
            }
            std::ranges::stable_sort(m_lanes, {}, [this](int k) { return spanOf(k); });
            const double rise = std::max(pitch * static_cast<double>(stacked - 1) + 1.1, 2.3);
            m_y += rise + 2.1 * static_cast<double>(m_lanes.size());
            for (const int layer : row)
                drawLayer(layer);
            for (std::size_t i = 0; i < m_lanes.size(); ++i)
                drawLane(m_lanes[i], -rise - 1.3 - 2.1 * static_cast<double>(i));
            m_y += pitch + 4;
        }
    }

private:
    QPointF at(double x, double y) const { return QPointF(x, m_y + y) * m_em; }
    static QString asFormula(const Message& symbol) { return '$' + markup(symbol) + '$'; }
    double emsOf(const QString& text) const { return Typeset(text, {m_em}).size().width() / m_em; }
    QString outputOf(int layer) const { return asFormula(explain::outputSymbol(m_network, layer)); }
    QString sumOf(int layer) const
    {
        return asFormula(Message::verbatim(R"(\b{s}%1)").arg(explain::layerScript(m_network, layer)));
    }
    static QString shapeText(Index rows, Index columns) { return QString("$%1×%2$").arg(rows).arg(columns); }

    bool isInRow(int layer) const { return std::ranges::count(m_row, layer) > 0; }
    bool runsStraight(int k) const
    {
        const Link& link = m_network.links[k];
        const auto from = std::ranges::find(m_row, link.from);
        const auto isAlike = [&](const Link& other) {
            return other.from == link.from && other.to == link.to && !other.delayed;
        };
        return from != m_row.end() && from + 1 != m_row.end() && from[1] == link.to &&
               std::ranges::find_if(m_network.links, isAlike) - m_network.links.begin() == k;
    }
    bool goesOver(int k) const
    {
        return isInRow(m_network.links[k].from) && isInRow(m_network.links[k].to) && !runsStraight(k);
    }

    std::ptrdiff_t spanOf(int k) const
    {
        return std::abs(std::ranges::find(m_row, m_network.links[k].from) -
                        std::ranges::find(m_row, m_network.links[k].to));
    }

    std::vector<int> linksInto(int layer) const
    {
        std::vector<int> links;
        for (int k = 0; k < m_network.linkCount(); ++k) {
            if (m_network.links[k].to == layer)
                links.push_back(k);
        }
        // From the foot up, so that lanes nest, and pass no source's symbol.
        std::ranges::stable_sort(
            links, {}, [this](int k) { return std::tuple(!runsStraight(k), goesOver(k), -spanOf(k)); });
        return links;
    }

    double matrixWidth(int layer) const
    {
        double width = 2.6;
        for (const int k : linksInto(layer))
            width = std::max(
                {width, emsOf(asFormula(explain::matrixSymbol(m_network, k))) + 0.7,
                 emsOf(shapeText(m_network.links[k].weights.rows(), m_network.links[k].weights.cols()))});
        return width;
    }
    double outputWidth(int layer) const
    {
        return 0.7 + std::max(emsOf(outputOf(layer)), emsOf(shapeText(m_network.layers[layer].size, 1)));
    }
    double widthOf(int layer) const
    {
        const auto more = static_cast<double>(std::max<std::size_t>(linksInto(layer).size(), 1) - 1);
        return outputWidth(layer) +
               (m_network.layers[layer].isInput()
                    ? 1
                    : matrixWidth(layer) + 6.1 + std::max(1.9, emsOf(sumOf(layer)) + 0.6) + 2 * track * more);
    }

    QRectF addBox(double x, double y, QSizeF size, const QString& text, const QString& shape)
    {
        const QRectF box(at(x, y - size.height() / 2), size * m_em);
        m_art.shapes.push_back({Kind::Box, box, text});
        m_art.texts.push_back({shape, {box.center().x(), box.bottom() + 1}, Qt::AlignTop});
        return box;
    }

    void drawLayer(int layer)
    {
        const Layer& own = m_network.layers[layer];
        const double left = m_x;
        if (own.isInput()) {
            m_art.shapes.push_back({Kind::Source, {at(m_x, -2.2), QSizeF(0.6, 4.4) * m_em}});
            m_x += 0.6;
        } else {
            drawSum(layer);
            const QRectF box = addBox(m_x, 0, {2.3, 4.4},
                                      own.activation->isCompetitive() ? "$C$"
                                      : own.activation->isOfLayer()   ? "$f$"
                                                                      : "",
                                      QString("$%1$").arg(own.size));
            if (!own.activation->isOfLayer()) {
                const Glyph glyph(*own.activation,
                                  centredAt(box.center() + QPointF(0, 0.7 * m_em), QSizeF(1.6, 1.3) * m_em));
                m_art.lines.push_back({glyph.curve});
                m_art.texts.push_back({"$f$", box.center() - QPointF(0, 1.2 * m_em)});
            }
            m_x += 2.3;
        }
        DiagramLayout::Column& column = m_layout.columns[layer];
        column.form = DiagramLayout::Column::Form::Block;
        column.bounds = {at(own.isInput() ? left : m_x - 2.3, -2.2), at(m_x, 2.2)};
        drawOutput(layer);
    }

    void drawSum(int layer)
    {
        const Layer& own = m_network.layers[layer];
        const std::vector<int> links = linksInto(layer);
        double lead = own.hasBias() && m_x == 0 ? 2 : 0.9;
        for (const int k : links)
            lead = goesOver(k)                        ? lead + track
                   : isInRow(m_network.links[k].from) ? lead
                                                      : std::max(lead, 1.8 + emsOf(sourceOf(k)));
        const double x = m_x + lead;
        const double width = matrixWidth(layer);
        const QPointF sum = at(x + width + 2.1, 0);
        const double radius = (own.net == Layer::Net::Dot ? 0.8 : 1.05) * m_em;
        const auto feedSum = [&](const QRectF& box) {
            const QPointF corner(sum.x(), box.center().y());
            QPolygonF line({{box.right(), corner.y()}});
            if (corner != sum)
                line << corner;
            m_art.addArrow(line << sum + unitOf(line.last() - sum) * radius);
        };
        double y = 0;
        double entry = x - 0.3 -
                       track * static_cast<double>(
                                   std::ranges::count_if(links, [this](int k) { return goesOver(k); }) + 1);
        for (const int k : links) {
            const Link& link = m_network.links[k];
            const QRectF box = addBox(x, y, {width, 2.1}, asFormula(explain::matrixSymbol(m_network, k)),
                                      shapeText(link.weights.rows(), link.weights.cols()));
            m_layout.bundles.push_back({k, box});
            feedSum(box);
            if (goesOver(k)) {
                m_ends[k] = QPolygonF({at(entry += track, y), at(x, y)});
            } else if (runsStraight(k)) {
                m_art.addArrow(QPolygonF({at(m_x, y), at(x, y)}));
            } else {
                m_art.addArrow(QPolygonF({at(x - 1.3, y), at(x, y)}));
                m_art.texts.push_back({sourceOf(k), at(x - 1.5, y), Qt::AlignRight});
            }
            y -= pitch;
        }
        if (own.hasBias()) {
            feedSum(
                addBox(x, pitch, {width, 2.1},
                       asFormula(Message::verbatim(R"(\b{b}%1)").arg(explain::layerScript(m_network, layer))),
                       shapeText(own.size, 1)));
            m_art.addArrow(QPolygonF({at(x - 1.3, pitch), at(x, pitch)}));
            m_art.texts.push_back({"$1$", at(x - 1.5, pitch), Qt::AlignRight});
        }
        m_art.shapes.push_back({Kind::Circle, centredAt(sum, {2 * radius, 2 * radius}),
                                own.net == Layer::Net::Dot ? "$+$" : "$‖·‖$"});
        const double sumWidth = std::max(1.9, emsOf(sumOf(layer)) + 0.6);
        m_x = x + width + 2.9 + sumWidth;
        m_art.addArrow(QPolygonF({sum + QPointF(radius, 0), at(m_x, 0)}));
        m_art.texts.push_back({sumOf(layer), at(m_x - sumWidth / 2, -0.2), Qt::AlignBottom});
    }

    QString sourceOf(int k) const
    {
        return outputOf(m_network.links[k].from) + (m_network.links[k].delayed ? "$(t − 1)$" : "");
    }

    void drawOutput(int layer)
    {
        const double start = m_x;
        m_x += outputWidth(layer);
        m_art.texts.push_back({outputOf(layer), at((start + m_x) / 2, -0.1), Qt::AlignBottom});
        m_art.texts.push_back(
            {shapeText(m_network.layers[layer].size, 1), at((start + m_x) / 2, 0.3), Qt::AlignTop});
        for (const int k : m_lanes) {
            if (m_network.links[k].from == layer)
                m_starts[k] = at(m_x += track - 0.3, 0);
        }
        const bool goesOn = std::ranges::any_of(std::views::iota(0, m_network.linkCount()), [&](int k) {
            return m_network.links[k].from == layer && runsStraight(k);
        });
        m_x += goesOn ? 0 : 1.1;
        m_art.lines.push_back({QPolygonF({at(start, 0), at(m_x, 0)}), !goesOn});
        m_x += goesOn ? 0 : 0.8;
    }

    void drawLane(int k, double y)
    {
        const double height = at(0, y).y();
        const QPointF start = m_starts[k];
        const QPointF turn(m_ends[k][0].x(), height);
        m_art.shapes.push_back({Kind::Dot, centredAt(start, {4, 4})});
        m_art.addArrow(QPolygonF({start, {start.x(), height}, turn}) + m_ends[k]);
        if (m_network.links[k].delayed)
            m_art.shapes.push_back(
                {Kind::Box,
                 centredAt({turn.x() + std::copysign(3.2 * m_em, start.x() - turn.x()), height},
                           QSizeF(2.3, 1.7) * m_em),
                 "$z^{−1}$"});
    }

    DiagramLayout& m_layout;
    const Network& m_network;
    LineArt& m_art;
    double m_em;
    std::vector<std::vector<int>> m_rows;
    std::vector<int> m_row;
    std::vector<int> m_lanes; ///< The links that go over it, from the inmost.
    double m_x = 0;
    double m_y = 0;
    /// By link, for those that go over the top.
    std::vector<QPointF> m_starts;
    std::vector<QPolygonF> m_ends;
};
} // namespace

void layOutBlocks(DiagramLayout& layout, const Network& network)
{
    BlockRows(layout, network).draw();
    layout.bounds = layout.art.bounds(layout.type());
}

} // namespace nc
